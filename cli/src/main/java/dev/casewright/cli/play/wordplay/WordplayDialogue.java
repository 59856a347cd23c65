package dev.casewright.cli.play.wordplay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.cli.console.Text;
import dev.casewright.cli.play.Dialogue;
import dev.casewright.cli.play.Game;
import dev.casewright.cli.play.Routines;
import dev.casewright.cli.play.Usage;
import dev.casewright.cli.play.Words;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.print.WordplayPrinter;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A best-play puzzle in the terminal. */
public final class WordplayDialogue implements Dialogue {
    /** No command has a digit, so a first word with one is meant as coordinates. */
    private static final Pattern COORDINATES_FIRST = Pattern.compile("\\S*\\d");

    private final Game game;
    private final Position position;
    private final String board;

    public WordplayDialogue(Game game) {
        this.game = game;
        this.position = WordplayRecord.of(game.record()).position();
        this.board = new WordplayPrinter().question(game.record()).stripTrailing();
    }

    @Override
    public String opening() {
        return Pages.opening(board, game.view());
    }

    @Override
    public Reply obey(String line, boolean redrawing) {
        if (COORDINATES_FIRST.matcher(line).lookingAt()) {
            return new Reply(place(line), false);
        }
        if (line.startsWith("-")) {
            return new Reply(exchange(line.substring(1)), false);
        }
        Words words = new Words(line);
        Verb verb = Verb.read(words);
        if (!verb.takesArguments()) {
            words.end();
        }
        String text = switch (verb) {
            case PLAY -> place(words.rest());
            case EXCHANGE -> exchange(words.rest());
            case PASS -> act(Json.object().put("pass", true));
            case BOARD -> Pages.table(board, game.view());
            case SHUFFLE -> shuffled();
            case HINT -> Routines.hint(game.hint(), "");
            case GIVE -> Routines.giveUp(game, words);
            case HELP -> words.isEmpty() ? Usage.help(Verb.values()) : Usage.help(Verb.read(words));
            case QUIT -> "The best play stays hidden.";
        };
        return new Reply(text, verb == Verb.QUIT);
    }

    @Override
    public List<String> completions(List<String> before) {
        return switch (before.isEmpty() ? "help" : Names.key(before.get(0))) {
            case "help" -> Stream.of(Verb.values()).map(Verb::word).toList();
            case "give" -> List.of("up");
            default -> List.of();
        };
    }

    @Override
    public String debrief(JsonNode reckoning) {
        return Pages.debrief(position, WordplayRecord.of(game.record()).answer().play(), reckoning);
    }

    private String place(String typed) {
        String[] parts = typed.split(" ", -1);
        if (parts.length != 2) {
            throw Words.slip("a play is its coordinates and then its word, such as 8D WORD across or D8 WORD down");
        }
        return act(Json.object().put("coordinates", parts[0]).put("word", parts[1]));
    }

    private String exchange(String typed) {
        if (typed.isBlank()) {
            throw Words.slip("which tiles? Such as: exchange UVV");
        }
        return act(Json.object().put("exchange", typed.replaceAll("[ ,]", "")));
    }

    private String act(JsonNode request) {
        String outcome = Text.wrap(game.act("play", request).path("text").asText());
        return game.isOver() ? outcome : outcome + "\n" + Pages.standing(game.view());
    }

    private String shuffled() {
        List<String> tiles = new ArrayList<>(List.of(position.rack().toString().split("(?<=.)(?=.)", -1)));
        Collections.shuffle(tiles);
        return "Rack: " + String.join(" ", tiles);
    }
}
