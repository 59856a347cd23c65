package dev.casewright.wordplay.selfplay;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Random;

/** Chance that is the same on every JDK, since both SHA-256 and {@link Random} are specified to the bit. */
public final class Seeds {
    private Seeds() {}

    /** Hashed, because {@link Random} begins alike from neighbouring seeds. */
    public static Random random(String seed, long number) {
        return new Random(hash(number + "\n" + seed));
    }

    static long hash(String text) {
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
