package java.security;

/** One of the JDK's own digests, without a provider. */
final class StandardDigest extends MessageDigest implements Cloneable {
    private MessageDigestSpi digest;

    StandardDigest(String algorithm, MessageDigestSpi digest) {
        super(algorithm);
        this.digest = digest;
    }

    @Override
    protected int engineGetDigestLength() {
        return digest.engineGetDigestLength();
    }

    @Override
    protected void engineUpdate(byte input) {
        digest.engineUpdate(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
        digest.engineUpdate(input, offset, length);
    }

    @Override
    protected byte[] engineDigest() {
        return digest.engineDigest();
    }

    @Override
    protected int engineDigest(byte[] output, int offset, int length) throws DigestException {
        return digest.engineDigest(output, offset, length);
    }

    @Override
    protected void engineReset() {
        digest.engineReset();
    }

    @Override
    public Object clone() throws CloneNotSupportedException {
        StandardDigest copy = (StandardDigest) super.clone();
        copy.digest = (MessageDigestSpi) digest.clone();
        return copy;
    }
}
