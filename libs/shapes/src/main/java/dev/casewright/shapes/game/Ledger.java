package dev.casewright.shapes.game;

import dev.casewright.kinds.Ruling;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that has happened in a game. None of it is on the board, so no undo or snapshot gives a guess back.
 *
 * @param secret what the rows to classify are drawn from. It is the game's own, as others may have the puzzle's seed.
 * @param dealt how many of those rows have had their labels shown
 * @param stated whether the player has stated the rule
 */
record Ledger(String secret, Budget budget, int dealt, List<Deed> deeds, boolean stated) {
    static final int GOAL = 10;

    private static final int SECRET_BYTES = 16;

    Ledger {
        deeds = List.copyOf(deeds);
    }

    static Ledger opening(Budget budget) {
        byte[] secret = new byte[SECRET_BYTES];
        // A static generator would be made in the native image's builder, which refuses it.
        new SecureRandom().nextBytes(secret);
        return new Ledger(HexFormat.of().formatHex(secret), budget, 0, List.of(), false);
    }

    Ledger after(Deed deed, boolean showsTheNextRow) {
        List<Deed> more = Stream.concat(deeds.stream(), Stream.of(deed)).toList();
        return new Ledger(secret, budget, showsTheNextRow ? dealt + 1 : dealt, more, false);
    }

    Ledger withRuleStated() {
        return new Ledger(secret, budget, dealt, deeds, true);
    }

    Budget left() {
        Budget left = budget;
        for (Deed deed : deeds) {
            left = left.less(deed);
        }
        return left;
    }

    /** Of the rows classified so far. */
    List<Boolean> labels() {
        return deeds.stream()
                .filter(deed -> deed.act() == Act.CLASSIFICATION)
                .map(Deed::fits)
                .toList();
    }

    int streak() {
        int streak = 0;
        for (Deed deed : deeds) {
            if (deed.act() == Act.CLASSIFICATION) {
                streak = deed.correct() ? streak + 1 : 0;
            }
        }
        return streak;
    }

    Ruling.Outcome outcome() {
        if (stated || streak() >= GOAL) {
            return Ruling.Outcome.WON;
        }
        return left().leavesAWayToWin() ? Ruling.Outcome.PLAYING : Ruling.Outcome.LOST;
    }
}
