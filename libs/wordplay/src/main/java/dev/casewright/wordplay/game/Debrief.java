package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.Tally;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.moves.Scored;
import java.util.Comparator;

/** Shows the best plays of a game that is over, and where the player's stood among them. */
record Debrief(Commentary commentary, Scored best, Ranking ranking, Ledger ledger) {
    ObjectNode toJson(Tally tally) {
        Score score = Score.of(tally, ledger);
        ObjectNode debrief = Json.object()
                .put("ending", tally.ending().label())
                .put("summary", how(tally.ending()) + " " + theBest() + lead() + nearest());
        ArrayNode top = debrief.putArray("top");
        ranking.top()
                .forEach(play -> top.add(commentary
                        .toJson(play)
                        .put("rank", ranking.rankOf(play))
                        .put("tried", wasTried(play))));
        debrief.put("plays", ranking.size());
        return tally.reckoning(debrief, Json.tree(score), score.total());
    }

    private String how(Ending ending) {
        return switch (ending) {
            case SOLVED -> wasTried(best) ? "You found it." : "Your play ties with the best.";
            case OUT_OF_ATTEMPTS -> "You ran out of tries.";
            case GAVE_UP -> "You gave up.";
            case TIMED_OUT -> "Your time ran out.";
        };
    }

    private String theBest() {
        return best.play() instanceof Placement
                ? "The best play was " + commentary.notation(best.play()) + ": " + commentary.worth(best) + "."
                : "The best play was to " + commentary.notation(best.play()) + ": " + commentary.worth(best) + ".";
    }

    private String lead() {
        return ranking.top().stream()
                .filter(play -> play.equity() < best.equity())
                .findFirst()
                .map(next -> " Next came " + commentary.notation(next.play()) + ", " + behind(next) + ".")
                .orElse("");
    }

    private String nearest() {
        return ledger.attempts().stream()
                .filter(Attempt::hasRank)
                .min(Comparator.comparingInt(Attempt::rank))
                .filter(attempt -> !ledger.hasBest())
                .map(attempt -> commentary.valued(
                        attempt.play().on(commentary.position().board())))
                .map(own -> " Your nearest was " + commentary.notation(own.play()) + ", " + behind(own) + ".")
                .orElse("");
    }

    private String behind(Scored play) {
        double gap = best.equity() - play.equity();
        return (gap < 0.1 ? "less than 0.1" : Commentary.decimal(gap)) + " behind";
    }

    private boolean wasTried(Scored play) {
        return ledger.attempts().stream()
                .anyMatch(attempt ->
                        attempt.play().is(play.play(), commentary.position().board()));
    }
}
