package javax.xml.stream;

import jdk.xml.internal.XmlFactories;

abstract class XMLEventFactoryPatch {
    @Existing
    public static native XMLEventFactoryPatch newDefaultFactory();

    public static XMLEventFactoryPatch newFactory() {
        XMLEventFactoryPatch own = XmlFactories.own(XMLEventFactoryPatch.class);
        return own != null ? own : newDefaultFactory();
    }

    public static XMLEventFactoryPatch newInstance() {
        return newFactory();
    }
}
