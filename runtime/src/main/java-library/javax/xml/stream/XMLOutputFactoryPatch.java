package javax.xml.stream;

import jdk.xml.internal.XmlFactories;

abstract class XMLOutputFactoryPatch {
    @Existing
    public static native XMLOutputFactoryPatch newDefaultFactory();

    public static XMLOutputFactoryPatch newFactory() {
        XMLOutputFactoryPatch own = XmlFactories.own(XMLOutputFactoryPatch.class);
        return own != null ? own : newDefaultFactory();
    }

    public static XMLOutputFactoryPatch newInstance() {
        return newFactory();
    }
}
