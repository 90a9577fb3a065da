package javax.xml.datatype;

import jdk.xml.internal.XmlFactories;

abstract class DatatypeFactoryPatch {
    @Existing
    public static native DatatypeFactoryPatch newDefaultInstance();

    public static DatatypeFactoryPatch newInstance() {
        DatatypeFactoryPatch own = XmlFactories.own(DatatypeFactoryPatch.class);
        return own != null ? own : newDefaultInstance();
    }
}
