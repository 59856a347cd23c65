package dev.casewright.gateway.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.BoardChanged;
import dev.casewright.gateway.shelf.Revision;
import dev.casewright.gateway.shelf.Shelf;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.History;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.outbox.Transactions;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.function.Function;
import org.hibernate.reactive.mutiny.Mutiny;

/** Puts a stored game before the referee of its kind. */
@Startup
@Singleton
public final class Rules {
    private final Roles<Referee> referees = Roles.load(Referee.class);

    public static Uni<PuzzleRecord> recordOf(Mutiny.Session session, Game game) {
        Revision narration = game.narration()
                .orElseThrow(() -> new Problem(
                        409,
                        "no-puzzle",
                        "The game has no puzzle: its state is \"" + game.state().label() + "\"."));
        return Shelf.get(session, narration);
    }

    /** Runs code that consults a referee, who may think for longer than an event loop can spare. */
    public static <T> Uni<T> withRecord(Mutiny.Session session, Game game, Function<PuzzleRecord, T> work) {
        return recordOf(session, game).chain(record -> Transactions.offTheEventLoop(() -> work.apply(record)));
    }

    public Referee named(Field kind) {
        return referees.named(kind);
    }

    public Referee of(Game game) {
        return referees.of(game.kind());
    }

    public Match match(Game game, PuzzleRecord record) {
        return of(game).resume(record, game.ledger(), game.history().board());
    }

    /** Lets the referee think ahead about a game that is not locked. The session forgets the game, which may go stale. */
    public Uni<Void> study(Mutiny.Session session, Game game) {
        session.detach(game);
        return game.state() != GameState.PLAYING
                ? Uni.createFrom().voidItem()
                : withRecord(session, game, record -> {
                            of(game).study(record);
                            return record;
                        })
                        .replaceWithVoid();
    }

    /** The game's present board, for the solver. */
    public BoardChanged position(Game game, PuzzleRecord record) {
        JsonNode position = match(game, record).position();
        return new BoardChanged(game.id(), game.kind(), game.version(), System.currentTimeMillis(), position);
    }

    /** All that the game's player may see. */
    public Uni<ObjectNode> view(Mutiny.Session session, Game game) {
        ObjectNode view = game.summary();
        if (game.narration().isEmpty()) {
            return Uni.createFrom().item(view.<ObjectNode>set("hints", Json.array()));
        }
        History<Long> history = game.history();
        view.put("canUndo", history.done() != null).put("canRedo", history.undone() != null);
        return withRecord(
                        session,
                        game,
                        record -> match(game, record).view(game.state().isDecided() && !game.isSealed()))
                .invoke(members -> view.<ObjectNode>setAll(members).setAll(game.result()))
                .call(() -> game.openOffer()
                        .map(id -> session.find(Offer.class, id).invoke(offer -> view.set("offer", offer.view())))
                        .orElse(Uni.createFrom().nullItem()))
                .chain(() -> Hint.inState(session, game.id(), Hint.State.GIVEN))
                .map(hints -> view.set(
                        "hints",
                        Json.array().addAll(hints.stream().map(Hint::view).toList())));
    }
}
