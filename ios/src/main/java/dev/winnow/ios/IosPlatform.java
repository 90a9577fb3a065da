package dev.winnow.ios;

import dev.winnow.translate.HostPlatform;

/** C that is compiled with Codename One's iOS port. */
public final class IosPlatform extends HostPlatform {
    @Override
    public String name() {
        return "ios";
    }

    @Override
    public byte[] adapt(String internalName, byte[] classFile) {
        return internalName.equals(PortRepair.CLASS)
                ? PortRepair.apply(classFile)
                : super.adapt(internalName, classFile);
    }
}
