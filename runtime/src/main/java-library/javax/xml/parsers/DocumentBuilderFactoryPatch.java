package javax.xml.parsers;

import jdk.xml.internal.XmlFactories;

abstract class DocumentBuilderFactoryPatch {
    @Existing
    public static native DocumentBuilderFactoryPatch newDefaultInstance();

    public static DocumentBuilderFactoryPatch newInstance() {
        DocumentBuilderFactoryPatch own = XmlFactories.own(DocumentBuilderFactoryPatch.class);
        return own != null ? own : newDefaultInstance();
    }

    @Existing
    public native void setNamespaceAware(boolean isAware);

    public static DocumentBuilderFactoryPatch newNSInstance() {
        DocumentBuilderFactoryPatch factory = newInstance();
        factory.setNamespaceAware(true);
        return factory;
    }
}
