package javax.xml.xpath;

import jdk.xml.internal.XmlFactories;

abstract class XPathFactoryPatch {
    @Existing
    public static native XPathFactoryPatch newDefaultInstance();

    public static XPathFactoryPatch newInstance() {
        XPathFactoryPatch own = XmlFactories.own(XPathFactoryPatch.class);
        return own != null ? own : newDefaultInstance();
    }
}
