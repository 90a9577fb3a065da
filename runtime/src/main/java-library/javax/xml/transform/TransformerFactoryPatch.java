package javax.xml.transform;

import jdk.xml.internal.XmlFactories;

abstract class TransformerFactoryPatch {
    @Existing
    public static native TransformerFactoryPatch newDefaultInstance();

    public static TransformerFactoryPatch newInstance() {
        TransformerFactoryPatch own = XmlFactories.own(TransformerFactoryPatch.class);
        return own != null ? own : newDefaultInstance();
    }
}
