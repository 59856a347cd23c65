package dev.casewright.cli;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.input.Field;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The value of {@code --seed}. */
final class Seeds {
    private static final int MAX_LENGTH = 200;
    private static final int BYTES = 6;

    private Seeds() {}

    static String givenOrNew(@Nullable String seed) {
        if (seed == null) {
            byte[] bytes = new byte[BYTES];
            new SecureRandom().nextBytes(bytes);
            return HexFormat.of().formatHex(bytes);
        }
        // Under an ASCII locale the JVM garbles other letters, and the seed would draw another case than elsewhere.
        Field field = new Field("seed", TextNode.valueOf(seed));
        if (field.text(MAX_LENGTH).indexOf('\uFFFD') >= 0) {
            throw field.bad("holds a character that this locale can't pass on; set LC_ALL=C.UTF-8");
        }
        return seed;
    }
}
