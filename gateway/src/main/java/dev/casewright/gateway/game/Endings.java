package dev.casewright.gateway.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.Tally;
import io.quarkus.arc.All;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;

/** The one way in which a game in play ends. */
@Singleton
public final class Endings {
    private final Rules rules;
    private final List<Scorekeeper> keepers;

    Endings(Rules rules, @All List<Scorekeeper> keepers) {
        this.rules = rules;
        this.keepers = keepers;
    }

    /** Call it last in a sitting: nothing follows {@code game.finished} in a game's log. */
    public Uni<Void> finish(Sitting sitting, Ending ending) {
        Game game = sitting.game();
        return Hint.inState(sitting.session(), game.id(), Hint.State.PENDING)
                .invoke(pending -> pending.forEach(hint -> hint.refund(sitting, "The game ended first.")))
                .chain(() -> Hint.inState(sitting.session(), game.id(), Hint.State.GIVEN))
                .chain(given -> Rules.withRecord(sitting.session(), game, record -> {
                    Duration played = game.end(ending);
                    Tally tally = new Tally(
                            ending, played, given.stream().map(Hint::taken).toList());
                    ObjectNode result = rules.match(game, record).debrief(tally);
                    game.keepResult(result);
                    return game.standing()
                            .put("ending", ending.label())
                            .put("score", result.required("score").asInt())
                            .put("seconds", played.toSeconds())
                            .put("hintsUsed", game.hintsUsed());
                }))
                .call(members -> Multi.createFrom()
                        .iterable(keepers)
                        .call(keeper -> keeper.finished(
                                sitting.session(),
                                game,
                                members.required("score").asInt(),
                                game.played()))
                        .onItem()
                        .ignoreAsUni())
                .invoke(members -> sitting.log(Happening.FINISHED, members))
                .replaceWithVoid();
    }
}
