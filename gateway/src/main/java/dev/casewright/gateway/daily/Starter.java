package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.Happening;
import dev.casewright.gateway.game.Rules;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.gateway.insight.Plays;
import dev.casewright.gateway.shelf.Revision;
import dev.casewright.gateway.shelf.Shelf;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Referee;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** Starts a game on a puzzle that is stored already. */
@Singleton
final class Starter {
    private final Rules rules;

    Starter(Rules rules) {
        this.rules = rules;
    }

    /** @param options the request's members that only the kind knows */
    Uni<Void> start(Sitting sitting, Revision telling, Field options) {
        Game game = sitting.game();
        return Shelf.get(sitting.session(), telling)
                .chain(record -> Transactions.offTheEventLoop(() -> {
                    Referee.Setup setup =
                            rules.of(game).setUp(record, options, game.daily().isPresent());
                    game.start(telling, setup.ledger());
                    return rules.position(game, record);
                }))
                .invoke(position -> {
                    sitting.emit(position);
                    sitting.log(Happening.STARTED, (ObjectNode) Json.tree(game.terms()));
                })
                .chain(() -> Plays.begin(sitting.session(), game));
    }
}
