package dev.casewright.shapes.game;

import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.sample.Examples;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Deals the rows to classify. The label is picked first, so each is as likely however few rows fit the rule. */
final class Dealer {
    private static final int DRAWS_FROM_THE_MIX = 20;

    private Dealer() {}

    /** A row that is not among those seen. It stays the same while other rows join them. */
    static Row deal(NamedRule hidden, Ledger ledger, Set<Row> seen) {
        // Each deal has a digest for its seed, so the rows so far tell nothing of the next.
        UUID digest = UUID.nameUUIDFromBytes((ledger.secret() + "/" + ledger.dealt()).getBytes(StandardCharsets.UTF_8));
        RandomGenerator random =
                new SplittableRandom(digest.getMostSignificantBits() ^ digest.getLeastSignificantBits());
        boolean fits = label(ledger.labels(), random);
        for (int i = 0; i < DRAWS_FROM_THE_MIX; i++) {
            Row row = Examples.draw(hidden, fits, random).row();
            if (!seen.contains(row)) {
                return row;
            }
        }
        // A user's rule may have so few rows on one side that the player has seen nearly all of them, or all.
        RowSet side = fits ? hidden.rule().rows() : hidden.rule().rows().not();
        return Stream.of(side, side.not())
                .flatMap(rows -> IntStream.range(0, Math.min(rows.count(), seen.size() + 1))
                        .mapToObj(rows::nth))
                .filter(row -> !seen.contains(row))
                .findFirst()
                .orElseThrow();
    }

    /**
     * A coin, but for one thing: a winning streak is never all of one label. The odds of a change are its share of the
     * sequences that remain, since forcing only the tenth would double the chance of a blind win.
     */
    private static boolean label(List<Boolean> earlier, RandomGenerator random) {
        if (earlier.isEmpty()) {
            return random.nextBoolean();
        }
        boolean last = earlier.get(earlier.size() - 1);
        int run = earlier.size() - 1 - earlier.lastIndexOf(!last);
        int sequences = 1 << Math.max(1, Ledger.GOAL - run);
        boolean changes = random.nextInt(sequences - 1) < sequences / 2;
        return last != changes;
    }
}
