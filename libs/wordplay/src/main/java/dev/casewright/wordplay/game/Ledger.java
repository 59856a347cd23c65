package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Ruling;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that has happened in a game. None of it is on the board, so no undo or snapshot gives a try back.
 *
 * @param tries how many plays the game allows
 * @param slips how many plays with an unlisted word it allows besides. Players know other lists than ours.
 */
record Ledger(int tries, int slips, List<Attempt> attempts) {
    static final Ledger USUAL = new Ledger(5, 5, List.of());
    static final Ledger DAILY = new Ledger(3, 3, List.of());

    Ledger {
        attempts = List.copyOf(attempts);
    }

    Ledger after(Attempt attempt) {
        return new Ledger(
                tries,
                slips,
                Stream.concat(attempts.stream(), Stream.of(attempt)).toList());
    }

    int slipsUsed() {
        return (int) Math.min(
                slips, attempts.stream().filter(attempt -> !attempt.hasRank()).count());
    }

    int triesUsed() {
        return attempts.size() - slipsUsed();
    }

    boolean hasBest() {
        return attempts.stream().anyMatch(Attempt::correct);
    }

    Ruling.Outcome outcome() {
        if (hasBest()) {
            return Ruling.Outcome.WON;
        }
        return triesUsed() < tries ? Ruling.Outcome.PLAYING : Ruling.Outcome.LOST;
    }

    ObjectNode allowances() {
        return Json.object().put("triesLeft", tries - triesUsed()).put("slipsLeft", slips - slipsUsed());
    }
}
