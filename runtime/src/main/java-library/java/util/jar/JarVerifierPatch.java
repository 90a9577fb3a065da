package java.util.jar;

/** A signed jar is not taken for an unsigned one. A program can open it with {@code verify} set to false. */
class JarVerifierPatch {
    @Existing
    private boolean parsingBlockOrSF;

    @Replaces
    private void processEntry(sun.security.util.ManifestEntryVerifier entry) {
        if (parsingBlockOrSF) {
            throw Vm.unsupported("verifying signed jars");
        }
    }
}
