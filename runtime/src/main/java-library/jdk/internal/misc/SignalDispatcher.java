package jdk.internal.misc;

import dev.winnow.runtime.Contract;

/** Hands the signals that arrive to their handlers. */
final class SignalDispatcher implements Runnable {
    private final int arrivals;

    SignalDispatcher(int arrivals) {
        this.arrivals = arrivals;
    }

    @Override
    public void run() {
        byte[] signal = new byte[1];
        while (Descriptors.read(arrivals, signal, Contract.ARRAY_ELEMENTS_AT, 1, Descriptors.CURRENT) == 1) {
            // The handler may not be on record yet, until the call that set it returns.
            synchronized (Signal.class) {
                SignalPatch.arrived(signal[0]);
            }
        }
    }
}
