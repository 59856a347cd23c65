package dev.casewright.input;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The hash behind ids and seeds, which is the same on every JDK. A text is hashed as UTF-8. */
public final class Sha256 {
    private Sha256() {}

    /** The first {@code bytes} of the hash, as twice as many hexadecimal digits. */
    public static String hex(String text, int bytes) {
        return HexFormat.of().formatHex(of(text), 0, bytes);
    }

    /** The first eight bytes of the hash. */
    public static long number(String text) {
        return ByteBuffer.wrap(of(text)).getLong();
    }

    /** A new digest, for what is not text. */
    public static MessageDigest digest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static byte[] of(String text) {
        return digest().digest(text.getBytes(StandardCharsets.UTF_8));
    }
}
