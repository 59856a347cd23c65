package dev.casewright.gateway.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.gateway.game.Endings;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.GameState;
import dev.casewright.gateway.game.Happening;
import dev.casewright.gateway.game.Rules;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.History;
import dev.casewright.kinds.RefusedException;
import dev.casewright.kinds.Ruling;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;

/** Makes a player's moves and acts. The history is kept here, and everything else is the referee's to decide. */
@Singleton
final class Moves {
    private static final int MOST_MOVES = 20_000;
    private static final int MOST_ACTS = 1_000;
    private static final String EXPECTED_VERSION = "expectedVersion";
    private static final String UNDO = "undo";
    private static final String REDO = "redo";

    private final Rules rules;
    private final Endings endings;

    Moves(Rules rules, Endings endings) {
        this.rules = rules;
        this.endings = endings;
    }

    Uni<ObjectNode> move(Sitting sitting, ObjectNode body) {
        Game game = sitting.game();
        Field move = againstVersion(game, body);
        requireRoomForAMove(game);
        String type = Names.key(move.get("type").node().asText());
        History<Long> history = game.history();
        Long toRead = type.equals(UNDO) ? history.done() : type.equals(REDO) ? history.undone() : null;
        return StoredCells.fetching(sitting, toRead)
                .chain(cells -> Rules.withRecord(sitting.session(), game, record -> {
                    if (type.equals(UNDO) || type.equals(REDO)) {
                        move.allowOnly(List.of("type"));
                        advance(sitting, record, type, type.equals(UNDO) ? history.undo(cells) : history.redo(cells));
                    } else {
                        advance(
                                sitting,
                                record,
                                type,
                                history.make(rules.match(game, record).move(move), cells));
                    }
                    return Json.object().put("version", game.version());
                }));
    }

    /** Has the referee rule on an act, such as an accusation, and tells the player of it. */
    Uni<ObjectNode> act(Sitting sitting, String act, ObjectNode body) {
        Happening happening = Happening.ofAct(act);
        Game game = sitting.game();
        Field request = againstVersion(game, body);
        if (game.acts() >= MOST_ACTS) {
            throw new RefusedException("too-many-acts", "A game takes at most " + MOST_ACTS + " acts.");
        }
        return Rules.withRecord(sitting.session(), game, record -> rule(sitting, record, act, request))
                .chain(ruling -> {
                    ObjectNode reply = ruling.reply().deepCopy().setAll(game.standing());
                    if (ruling.outcome() == Ruling.Outcome.PLAYING) {
                        sitting.log(happening, reply);
                        return Uni.createFrom().item(reply);
                    }
                    Ending ending = ruling.outcome() == Ruling.Outcome.WON ? Ending.SOLVED : Ending.OUT_OF_ATTEMPTS;
                    sitting.log(
                            happening,
                            reply.put("state", GameState.after(ending).label()));
                    return endings.finish(sitting, ending).replaceWith(reply);
                });
    }

    /** Puts a snapshot's history in place of the game's, as one move. */
    Uni<ObjectNode> restore(Sitting sitting, String snapshotId, ObjectNode body) {
        Game game = sitting.game();
        againstVersion(game, body).allowOnly(List.of());
        requireRoomForAMove(game);
        return StoredSnapshots.find(sitting, snapshotId)
                .chain(snapshot -> Rules.withRecord(sitting.session(), game, record -> {
                    advance(sitting, record, "restore", snapshot.history());
                    return Json.object().put("version", game.version());
                }));
    }

    /** Gives the lost game, whose answer and debrief are what the player wants next. */
    Uni<ObjectNode> surrender(Sitting sitting, ObjectNode body) {
        againstVersion(sitting.game(), body).allowOnly(List.of());
        return endings.finish(sitting, Ending.GAVE_UP).chain(() -> rules.view(sitting.session(), sitting.game()));
    }

    private Ruling rule(Sitting sitting, PuzzleRecord record, String act, Field request) {
        Game game = sitting.game();
        Ruling ruling = rules.match(game, record).act(act, request);
        game.noteAct(ruling.ledger());
        if (!ruling.edit().changes().isEmpty()) {
            advance(sitting, record, act, game.history().make(ruling.edit(), StoredCells.forWriting(sitting)));
            return ruling;
        }
        if (ruling.isStep()) {
            advance(sitting, record, act, game.history());
            return ruling;
        }
        // An act that leaves the board as it was may have opened a file, and shows that the player is not idle.
        sitting.emit(rules.position(game, record));
        return ruling;
    }

    /** Acts are exempt: refusing one after it was judged would give a free guess. */
    private static void requireRoomForAMove(Game game) {
        if (game.version() >= MOST_MOVES) {
            throw new RefusedException("too-many-moves", "A game takes at most " + MOST_MOVES + " moves.");
        }
    }

    private void advance(Sitting sitting, PuzzleRecord record, String type, History<Long> next) {
        Game game = sitting.game();
        game.advance(next);
        sitting.log(
                Happening.MOVED, Json.object().put("version", game.version()).put("move", type));
        sitting.emit(rules.position(game, record));
    }

    /** Checks the version that the request expects, and gives the rest of the request. */
    static Field againstVersion(Game game, ObjectNode body) {
        Field expected = Field.root(body).get(EXPECTED_VERSION);
        if (expected.isPresent() && expected.integer(0, Integer.MAX_VALUE) != game.version()) {
            throw new Problem(
                    409,
                    "stale-version",
                    EXPECTED_VERSION,
                    "the game is at version " + game.version() + ", not " + expected.node());
        }
        return Field.root(body.deepCopy().remove(List.of(EXPECTED_VERSION)));
    }
}
