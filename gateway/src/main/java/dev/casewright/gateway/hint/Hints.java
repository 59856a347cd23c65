package dev.casewright.gateway.hint;

import dev.casewright.events.HintOrder;
import dev.casewright.events.HintRequested;
import dev.casewright.events.HintWorded;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.Games;
import dev.casewright.gateway.game.Happening;
import dev.casewright.gateway.game.Hint;
import dev.casewright.gateway.game.Rules;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.input.Json;
import dev.casewright.kinds.RefusedException;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.function.BiConsumer;

/** Orders hints, and settles each order once: the hint is given, or it fails and is refunded. */
@Singleton
public final class Hints {
    private static final int WHOLE_STEP = 3;
    private static final int MOST_HINTS = 500;

    private final Rules rules;
    private final Games games;

    Hints(Rules rules, Games games) {
        this.rules = rules;
        this.games = games;
    }

    public Uni<Void> give(HintWorded worded) {
        return whilePending(worded.gameId(), worded.hintId(), (sitting, hint) -> {
            hint.give(worded.text(), worded.details());
            sitting.log(Happening.HINTED, Json.object().set("hint", hint.view()));
        });
    }

    public Uni<Void> refund(String gameId, String hintId, String safeReason) {
        return whilePending(gameId, hintId, (sitting, hint) -> {
            hint.fail(safeReason);
            sitting.game().refundHint();
            sitting.log(Happening.HINT_FAILED, Json.object().set("hint", hint.view()));
        });
    }

    Uni<Hint> order(Sitting sitting) {
        Game game = sitting.game();
        if (game.hintsUsed() >= MOST_HINTS) {
            throw new RefusedException("too-many-hints", "A game gives at most " + MOST_HINTS + " hints.");
        }
        return Rules.withRecord(sitting.session(), game, record -> {
            Hint hint = new Hint(game, WHOLE_STEP);
            game.chargeHint();
            sitting.add(hint);
            sitting.emit(new HintRequested(rules.position(game, record), new HintOrder(hint.id(), WHOLE_STEP, record)));
            return hint;
        });
    }

    private Uni<Void> whilePending(String gameId, String hintId, BiConsumer<Sitting, Hint> change) {
        return games.settle(
                gameId,
                sitting -> sitting.session()
                        .find(Hint.class, hintId)
                        .invoke(hint -> {
                            if (hint != null
                                    && hint.isPending()
                                    && hint.gameId().equals(gameId)) {
                                change.accept(sitting, hint);
                            }
                        })
                        .replaceWithVoid());
    }
}
