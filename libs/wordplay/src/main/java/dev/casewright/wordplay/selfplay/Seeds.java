package dev.casewright.wordplay.selfplay;

import dev.casewright.input.Sha256;
import java.util.Random;

/** Chance that is the same on every JDK, since both SHA-256 and {@link Random} are specified to the bit. */
public final class Seeds {
    private Seeds() {}

    /** Hashed, because {@link Random} begins alike from neighbouring seeds. */
    public static Random random(String seed, long number) {
        return new Random(Sha256.number(number + "\n" + seed));
    }
}
