package dev.casewright.gateway.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.GameState;
import dev.casewright.gateway.game.Happening;
import dev.casewright.gateway.game.Rules;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.History;
import dev.casewright.kinds.Match;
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

    Moves(Rules rules) {
        this.rules = rules;
    }

    Uni<ObjectNode> move(Sitting sitting, ObjectNode body) {
        Game game = sitting.game();
        Field move = againstVersion(game, body);
        // Acts are exempt: refusing one after it was judged would give a free guess.
        if (game.version() >= MOST_MOVES) {
            throw new RefusedException("too-many-moves", "A game takes at most " + MOST_MOVES + " moves.");
        }
        String type = Names.key(move.get("type").node().asText());
        History<Long> history = game.history();
        Long toRead = type.equals(UNDO) ? history.done() : type.equals(REDO) ? history.undone() : null;
        return StoredCells.fetching(sitting, toRead)
                .chain(cells -> Rules.withRecord(sitting.session(), game, record -> {
                    if (type.equals(UNDO) || type.equals(REDO)) {
                        move.allowOnly(List.of("type"));
                        advance(sitting, record, type, type.equals(UNDO) ? history.undo(cells) : history.redo(cells));
                    } else {
                        advance(sitting, record, type, history.make(editOf(rules.match(game, record), move), cells));
                    }
                    return Json.object().put("version", game.version());
                }));
    }

    /** Has the referee rule on an act, such as an accusation, and tells the player of it as {@code happening}. */
    Uni<ObjectNode> act(Sitting sitting, String act, Happening happening, ObjectNode body) {
        Game game = sitting.game();
        Field request = againstVersion(game, body);
        if (game.acts() >= MOST_ACTS) {
            throw new RefusedException("too-many-acts", "A game takes at most " + MOST_ACTS + " accusations.");
        }
        return Rules.withRecord(sitting.session(), game, record -> {
            Ruling ruling = rules.match(game, record).act(act, request);
            game.noteAct(ruling.ledger());
            if (!ruling.edit().changes().isEmpty()) {
                advance(sitting, record, act, game.history().make(ruling.edit(), StoredCells.forWriting(sitting)));
            }
            if (ruling.outcome() != Ruling.Outcome.PLAYING) {
                game.end(ruling.outcome() == Ruling.Outcome.WON ? GameState.WON : GameState.LOST);
            }
            ObjectNode standing =
                    Json.object().put("state", game.state().label()).put("version", game.version());
            ObjectNode reply = ruling.reply().deepCopy().setAll(standing);
            sitting.log(happening, reply);
            if (game.state().isDecided()) {
                sitting.log(Happening.FINISHED, standing.put("hintsUsed", game.hintsUsed()));
            }
            return reply;
        });
    }

    /** A referee's list of the moves that there are leaves out the history's own. */
    private static Edit editOf(Match match, Field move) {
        try {
            return match.move(move);
        } catch (BadInputException bad) {
            throw bad.place().equals("type")
                    ? move.get("type").bad(bad.reason() + " (undo and redo are moves too)")
                    : bad;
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
    private static Field againstVersion(Game game, ObjectNode body) {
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
