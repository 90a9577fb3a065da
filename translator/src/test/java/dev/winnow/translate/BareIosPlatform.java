package dev.winnow.translate;

/** Stands for the platform of the module {@code ios}, which this module cannot see. */
public final class BareIosPlatform extends HostPlatform {
    @Override
    public String name() {
        return "ios";
    }
}
