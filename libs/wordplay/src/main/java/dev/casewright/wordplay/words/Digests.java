package dev.casewright.wordplay.words;

import dev.casewright.input.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;

/** The first 16 hexadecimal digits of SHA-256: enough to tell lists apart, and short enough for every record. */
final class Digests {
    static final int LENGTH = 16;

    private Digests() {}

    static String of(byte[] bytes) {
        return shorten(Sha256.digest().digest(bytes));
    }

    static String of(InputStream in) throws IOException {
        MessageDigest digest = Sha256.digest();
        new DigestInputStream(in, digest).transferTo(OutputStream.nullOutputStream());
        return shorten(digest.digest());
    }

    static boolean isOne(String text) {
        return text.length() == LENGTH && text.chars().allMatch(HexFormat::isHexDigit);
    }

    private static String shorten(byte[] digest) {
        return HexFormat.of().formatHex(digest, 0, LENGTH / 2);
    }
}
