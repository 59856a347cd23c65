package dev.casewright.gateway.hint;

import dev.casewright.events.HintOffered;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.GameState;
import dev.casewright.gateway.game.Games;
import dev.casewright.gateway.game.Happening;
import dev.casewright.gateway.game.Offer;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** Puts the hint service's offers before their players. A game has one open at most: the latest. */
@Singleton
public final class Offers {
    private static final int LONGEST_ID = 200;

    private final Games games;

    Offers(Games games) {
        this.games = games;
    }

    /** Drops an offer that was made before, or for a board that the player has left, or for a game that is over or sealed. */
    public Uni<Void> open(HintOffered offered) {
        return games.settle(offered.gameId(), sitting -> {
            Game game = sitting.game();
            if (game.state() != GameState.PLAYING || game.version() != offered.sequence() || game.isSealed()) {
                return Uni.createFrom().voidItem();
            }
            return sitting.session()
                    .find(Offer.class, offered.offerId())
                    .onItem()
                    .ifNull()
                    .continueWith(() -> {
                        Offer offer = new Offer(game, offered.offerId(), offered.misleading());
                        sitting.add(offer);
                        game.open(offer);
                        sitting.log(Happening.HINT_OFFERED, Json.object().set("offer", offer.view()));
                        return offer;
                    })
                    .replaceWithVoid();
        });
    }

    /** The offer that a player names, which must be the open one. */
    static Uni<Offer> named(Sitting sitting, Field id) {
        String typed = id.text(LONGEST_ID);
        if (sitting.game().openOffer().filter(typed::equals).isEmpty()) {
            throw new Problem(
                    409,
                    "no-offer",
                    id.path(),
                    Names.quote(typed) + " is not the game's open offer; an offer lapses at the next move or hint");
        }
        return sitting.session().find(Offer.class, typed);
    }
}
