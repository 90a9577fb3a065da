package com.acme;

import java.io.*;
import java.security.*;
import java.util.*;
import javax.crypto.*;
import javax.crypto.spec.*;
import org.bouncycastle.jce.provider.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        Security.addProvider(new BouncyCastleProvider());
        p(HexFormat.of().formatHex(MessageDigest.getInstance("RIPEMD160", "BC").digest(new byte[3])));
        var c = Cipher.getInstance("Twofish/CBC/PKCS7Padding", "BC");
        c.init(1, new SecretKeySpec(new byte[16], "Twofish"), new IvParameterSpec(new byte[16]));
        p(HexFormat.of().formatHex(c.doFinal(new byte[4])));
        var g = KeyPairGenerator.getInstance("EC", "BC");
        g.initialize(256);
        var k = g.generateKeyPair();
        var s = Signature.getInstance("SHA256withECDSA", "BC");
        s.initSign(k.getPrivate());
        byte[] sig = s.sign();
        s.initVerify(k.getPublic());
        p(s.verify(sig));
    }
}
