package javax.xml.stream;

import jdk.xml.internal.XmlFactories;

abstract class XMLInputFactoryPatch {
    @Existing
    public static native XMLInputFactoryPatch newDefaultFactory();

    public static XMLInputFactoryPatch newFactory() {
        XMLInputFactoryPatch own = XmlFactories.own(XMLInputFactoryPatch.class);
        return own != null ? own : newDefaultFactory();
    }

    public static XMLInputFactoryPatch newInstance() {
        return newFactory();
    }
}
