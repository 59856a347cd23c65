package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.PlainNarrator;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Exchange;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;

/** Gives a position its title, and words hints. It needs no word list. */
public final class WordplayNarrator extends PlainNarrator {
    private static final int THE_LENGTH = 2;
    private static final int THE_FIRST_LETTER = 3;

    public WordplayNarrator() {
        super("position");
    }

    @Override
    public String kind() {
        return WordplayRecord.KIND;
    }

    @Override
    public Hint wordHint(PuzzleRecord record, JsonNode advice, int tier) {
        return hint(WordplayRecord.of(record).position().board(), advice, tier);
    }

    static Hint hint(Board board, JsonNode advice, int tier) {
        Play play = Json.bind(advice, Written.class).on(board);
        ObjectNode details = Json.object().put("type", Commentary.type(play));
        String text = play instanceof Placement placement
                ? ofPlacement(board, placement, tier, details)
                : play instanceof Exchange
                        ? ofExchange(play.used(), tier, details)
                        : "No tile can be laid here, so pass.";
        return new Hint(text, details);
    }

    private static String ofPlacement(Board board, Placement play, int tier, ObjectNode details) {
        Area area = Area.of(play);
        details.set("area", area.toJson());
        String text = "Look at " + area.words() + ".";
        if (tier >= THE_LENGTH) {
            int length = play.tiles().length();
            details.put("length", length).put("count", play.tilesPlayed());
            text += " The word has " + length + " letters, and takes " + play.tilesPlayed() + " of your tiles.";
        }
        if (tier >= THE_FIRST_LETTER) {
            String letter = String.valueOf(Tiles.letter(board.with(play).at(play.start())));
            details.put("letter", letter).put("across", play.across()).set("start", Commentary.toJson(play.start()));
            text += " It starts with " + letter + " in row " + (play.start().row() + 1) + ", column "
                    + (char) ('A' + play.start().column()) + ", and reads " + (play.across() ? "across." : "down.");
        }
        return text;
    }

    private static String ofExchange(Rack tiles, int tier, ObjectNode details) {
        String text = "Look at your rack: nothing on the board is worth as much as an exchange.";
        if (tier >= THE_LENGTH) {
            details.put("count", tiles.size());
            text += " Put back " + Commentary.count(tiles.size(), "tile") + ".";
        }
        if (tier >= THE_FIRST_LETTER) {
            details.put("letter", String.valueOf(tiles.tile(0)));
            text += (tiles.size() == 1 ? " It is " : " In the rack's order, the first is ") + tiles.tile(0) + ".";
        }
        return text;
    }

    @Override
    protected ObjectNode storyOf(PuzzleRecord record) {
        return new Commentary(WordplayRecord.of(record).position()).story();
    }
}
