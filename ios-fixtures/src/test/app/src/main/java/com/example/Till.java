package com.example;

import com.codename1.system.NativeInterface;

/** The plugin generates a Java class and Objective-C glue for this interface. */
public interface Till extends NativeInterface {
    String receipt(String item, byte[] logo);

    int total(int count);
}
