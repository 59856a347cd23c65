package dev.casewright.gateway.opening;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.PuzzleNarrated;
import dev.casewright.events.PuzzleRequested;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.GameState;
import dev.casewright.gateway.game.Games;
import dev.casewright.gateway.game.Happening;
import dev.casewright.gateway.game.Rules;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.gateway.shelf.Shelf;
import dev.casewright.gateway.web.Limits;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Terms;
import dev.casewright.outbox.Outbox;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import org.hibernate.reactive.mutiny.Mutiny;

/** Takes a game from the request for it to its start, or to its failure. */
@Singleton
public final class Openings {
    private static final int LONGEST_SEED = 200;
    private static final int SEED_BYTES = 16;
    private static final int MOST_PREPARING = 100;
    private static final List<String> FROM_THE_LIBRARY = List.of(LibraryGames.DAILY, LibraryGames.PUZZLE);

    private final Narrators narrators;
    private final SecureRandom random = new SecureRandom();
    private final Rules rules;
    private final Games games;
    private final Limits limits;
    private final LibraryGames library;

    Openings(Rules rules, Games games, Narrators narrators, Limits limits, LibraryGames library) {
        this.library = library;
        this.limits = limits;
        this.narrators = narrators;
        this.rules = rules;
        this.games = games;
    }

    /** Starts the game that the puzzle was made for. One that has started or failed already stays as it is. */
    public Uni<Void> start(PuzzleNarrated narrated) {
        return whilePreparing(narrated.request().puzzleId(), sitting -> {
            Game game = sitting.game();
            // A record that can't be shown fails here, while the game can still fail, and not at every fetch.
            return Transactions.offTheEventLoop(() -> {
                        rules.match(game, narrated.record()).view(false);
                        return rules.position(game, narrated.record());
                    })
                    .invoke(sitting::emit)
                    .chain(() -> Shelf.put(sitting.session(), game.id(), narrated.record()))
                    .invoke(narration -> {
                        game.start(narration);
                        sitting.log(Happening.STARTED, (ObjectNode) Json.tree(game.terms()));
                    })
                    .replaceWithVoid();
        });
    }

    /** A game in play never fails. */
    public Uni<Void> fail(String gameId, String safeReason) {
        return whilePreparing(gameId, sitting -> fail(sitting, safeReason));
    }

    public static Uni<Void> fail(Sitting preparing, String safeReason) {
        preparing.game().fail(safeReason);
        preparing.log(Happening.FAILED, Json.object().put("reason", safeReason));
        return Uni.createFrom().voidItem();
    }

    public Uni<Game> open(Mutiny.Session session, Caller caller, ObjectNode body) {
        Field request = Field.root(body);
        if (FROM_THE_LIBRARY.stream().anyMatch(name -> request.get(name).isPresent())) {
            return requireRoom(session, caller).chain(() -> library.open(session, caller, body));
        }
        Referee referee = rules.named(request.get("kind"));
        String seed = seedFor(caller, request.get("seed"));
        Terms terms = Terms.read(request);
        Field options = Field.root(
                body.deepCopy().remove(FROM_THE_LIBRARY).remove(Terms.FIELDS).remove(List.of("kind", "seed")));
        return Transactions.offTheEventLoop(() -> setUp(referee, options))
                .invoke(setup -> requireRankable(terms, setup))
                .call(() -> requireRoom(session, caller))
                .chain(setup -> {
                    Game game = new Game(caller, referee.kind(), terms, setup.ledger());
                    PuzzleRequested order = new PuzzleRequested(game.id(), game.kind(), setup.options(), seed, 0);
                    return session.persist(game)
                            .chain(() -> Outbox.add(session, order))
                            .replaceWith(game);
                });
    }

    private Referee.Setup setUp(Referee referee, Field options) {
        Referee.Setup setup = referee.setUp(options);
        narrators.check(referee.kind(), setup.options());
        return setup;
    }

    private static void requireRankable(Terms terms, Referee.Setup setup) {
        if (terms.ranked() && setup.unrankable() != null) {
            throw new BadInputException("ranked", setup.unrankable() + " can't be ranked");
        }
    }

    private String seedFor(Caller caller, Field seed) {
        if (!seed.isPresent()) {
            byte[] bytes = new byte[SEED_BYTES];
            random.nextBytes(bytes);
            return HexFormat.of().formatHex(bytes);
        }
        if (!caller.trusted()) {
            throw new Problem(
                    403, "forbidden", seed.path(), "a player may not choose it, since it gives the answer away");
        }
        return seed.text(LONGEST_SEED);
    }

    private static Uni<Long> requireRoom(Mutiny.Session session, Caller caller) {
        return session.createSelectionQuery(
                        "select count(*) from Game where owner = :owner and state = PREPARING", Long.class)
                .setParameter("owner", caller.id())
                .getSingleResult()
                .invoke(preparing -> {
                    if (preparing >= MOST_PREPARING) {
                        throw new Problem(
                                429,
                                "too-many-games",
                                "You have " + MOST_PREPARING + " games being prepared, which is the limit.");
                    }
                });
    }

    /** A longer queue would only end in games that fail at their deadline. */
    public Uni<Long> requireCapacity(Mutiny.Session session) {
        return session.createSelectionQuery("select count(*) from Game where state = PREPARING", Long.class)
                .getSingleResult()
                .invoke(preparing -> {
                    if (preparing >= limits.preparing()) {
                        throw Problem.overloaded("Too many games are being prepared.");
                    }
                });
    }

    /** Makes the change unless the game has started or failed already. */
    public Uni<Void> whilePreparing(String gameId, Function<Sitting, Uni<Void>> change) {
        return games.settle(
                gameId,
                sitting -> sitting.game().state() == GameState.PREPARING
                        ? change.apply(sitting)
                        : Uni.createFrom().voidItem());
    }
}
