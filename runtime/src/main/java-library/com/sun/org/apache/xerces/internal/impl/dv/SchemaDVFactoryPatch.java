package com.sun.org.apache.xerces.internal.impl.dv;

abstract class SchemaDVFactoryPatch {
    public static SchemaDVFactoryPatch getInstance() {
        return (SchemaDVFactoryPatch) Vm.make("com.sun.org.apache.xerces.internal.impl.dv.xs.SchemaDVFactoryImpl");
    }
}
