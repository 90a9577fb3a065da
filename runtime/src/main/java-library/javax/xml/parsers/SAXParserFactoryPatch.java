package javax.xml.parsers;

import jdk.xml.internal.XmlFactories;

abstract class SAXParserFactoryPatch {
    @Existing
    public static native SAXParserFactoryPatch newDefaultInstance();

    public static SAXParserFactoryPatch newInstance() {
        SAXParserFactoryPatch own = XmlFactories.own(SAXParserFactoryPatch.class);
        return own != null ? own : newDefaultInstance();
    }

    @Existing
    public native void setNamespaceAware(boolean isAware);

    public static SAXParserFactoryPatch newNSInstance() {
        SAXParserFactoryPatch factory = newInstance();
        factory.setNamespaceAware(true);
        return factory;
    }
}
