package dev.casewright.gateway.hint;

import dev.casewright.events.BoardChanged;
import dev.casewright.events.HintOrder;
import dev.casewright.events.HintRequested;
import dev.casewright.events.HintWorded;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.GameMeters;
import dev.casewright.gateway.game.Games;
import dev.casewright.gateway.game.Happening;
import dev.casewright.gateway.game.Hint;
import dev.casewright.gateway.game.Rules;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.gateway.insight.Plays;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.RefusedException;
import dev.casewright.kinds.Roles;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.BiFunction;

/** Orders hints, and settles each order once: the hint is given, or it fails and is refunded. */
@Singleton
public final class Hints {
    private static final int WHERE_TO_LOOK = 1;
    private static final int WHOLE_STEP = 3;
    private static final int MOST_HINTS = 500;

    private final Roles<Curator> curators = Roles.load(Curator.class);
    private final Rules rules;
    private final Games games;
    private final GameMeters meters;

    Hints(Rules rules, Games games, GameMeters meters) {
        this.rules = rules;
        this.games = games;
        this.meters = meters;
    }

    public Uni<Void> give(HintWorded worded) {
        return whilePending(worded.gameId(), worded.hintId(), (sitting, hint) -> {
            hint.give(worded.text(), worded.details());
            meters.given(hint);
            sitting.log(Happening.HINTED, Json.object().set("hint", hint.view()));
            return Plays.hinted(sitting.session(), sitting.game(), hint);
        });
    }

    public Uni<Void> refund(String gameId, String hintId, String safeReason) {
        return whilePending(gameId, hintId, (sitting, hint) -> {
            hint.refund(sitting, safeReason);
            return Uni.createFrom().voidItem();
        });
    }

    /** Orders the hint that was offered, or one of the tier asked for, or else the next tier up on this board. */
    Uni<Hint> order(Sitting sitting, Field request) {
        Field tier = request.allowOnly(List.of("tier", "offer")).get("tier");
        Field offer = request.get("offer");
        if (offer.isPresent()) {
            if (tier.integerOr(WHERE_TO_LOOK, WHERE_TO_LOOK, WHOLE_STEP) != WHERE_TO_LOOK) {
                throw tier.bad("an offer is of a tier-1 hint; accept it, then ask for more");
            }
            return Offers.named(sitting, offer).chain(open -> order(sitting, WHERE_TO_LOOK, open.misleading()));
        }
        if (tier.isPresent()) {
            return order(sitting, tier.integer(WHERE_TO_LOOK, WHOLE_STEP), false);
        }
        return Hint.tierReached(
                        sitting.session(),
                        sitting.game(),
                        rules.of(sitting.game()).hintsAddUp())
                .chain(reached -> order(sitting, Math.min(reached + 1, WHOLE_STEP), false));
    }

    private Uni<Hint> order(Sitting sitting, int tier, boolean misleading) {
        Game game = sitting.game();
        if (game.isSealed()) {
            throw new RefusedException(
                    "sealed", "An unranked game of today's daily gives no hints until the day has ended.");
        }
        if (game.hintsUsed() >= MOST_HINTS) {
            throw new RefusedException("too-many-hints", "A game gives at most " + MOST_HINTS + " hints.");
        }
        return Rules.withRecord(sitting.session(), game, record -> {
            BoardChanged board = rules.position(game, record);
            int step = game.isCounted()
                    ? curators.of(game.kind()).stepAt(board.position()).orElse(-1) + 1
                    : 0;
            Hint hint = new Hint(game, tier, misleading, step);
            game.chargeHint();
            sitting.add(hint);
            sitting.emit(new HintRequested(board, new HintOrder(hint.id(), tier, record, misleading)));
            return hint;
        });
    }

    private Uni<Void> whilePending(String gameId, String hintId, BiFunction<Sitting, Hint, Uni<Void>> change) {
        return games.settle(
                gameId,
                sitting -> sitting.session()
                        .find(Hint.class, hintId)
                        .chain(hint -> hint != null
                                        && hint.isPending()
                                        && hint.gameId().equals(gameId)
                                ? change.apply(sitting, hint)
                                : Uni.createFrom().voidItem()));
    }
}
