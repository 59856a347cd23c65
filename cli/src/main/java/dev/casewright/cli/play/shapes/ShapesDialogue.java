package dev.casewright.cli.play.shapes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.cli.console.Text;
import dev.casewright.cli.play.Dialogue;
import dev.casewright.cli.play.Game;
import dev.casewright.cli.play.MarkedSlip;
import dev.casewright.cli.play.Routines;
import dev.casewright.cli.play.Usage;
import dev.casewright.cli.play.Words;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.shapes.print.PlainText;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.shapes.row.Colour;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.Type;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A game of shapes in the terminal. */
public final class ShapesDialogue implements Dialogue {
    private final Game game;
    private final Rulebook book;

    public ShapesDialogue(Game game) {
        this.game = game;
        this.book = ShapesRecord.of(game.record()).rulebook();
    }

    @Override
    public String opening() {
        return Pages.opening(game.view());
    }

    @Override
    public Reply obey(String line, boolean redrawing) {
        // "No star is next to a heart" begins with a command, and must not be taken for it.
        if (reads(Rule::parse, line)) {
            throw Words.slip("to state that as the rule, put state in front of it");
        }
        if (reads(Row::parse, line)) {
            throw Words.slip("to ask whether that row fits, put try in front of it");
        }
        Words words = new Words(line);
        Verb verb = Verb.read(words);
        if (!verb.takesArguments()) {
            words.end();
        }
        String text = switch (verb) {
            case YES, NO -> act("classification", Json.object().put("fits", verb == Verb.YES), redrawing);
            case TRY ->
                act("experiment", Json.object().set("row", row(words.rest()).toJson()), redrawing);
            case STATE -> act("statement", Json.object().put("rule", rule(words.rest())), redrawing);
            case ROWS -> Pages.table(game.view());
            case RULES -> PlainText.rules(book);
            case KEY -> Pages.key();
            case LANGUAGE -> Phrasebook.page();
            case HINT -> hint();
            case GIVE -> Routines.giveUp(game, words);
            case HELP -> words.isEmpty() ? Usage.help(Verb.values()) : help(Verb.read(words));
            case QUIT -> "The rule stays hidden.";
        };
        return new Reply(text, verb == Verb.QUIT);
    }

    @Override
    public List<String> completions(List<String> before) {
        Stream<String> colours = Colour.ALL.stream().map(Colour::label);
        Stream<String> types = Type.ALL.stream().map(Type::label);
        Stream<String> words = switch (before.isEmpty() ? "help" : Names.key(before.get(0))) {
            case "help" -> Stream.of(Verb.values()).map(Verb::word);
            case "give" -> Stream.of("up");
            case "try" -> before.size() % 2 == 1 ? colours : types;
            case "state" ->
                Stream.concat(
                        Stream.concat(colours, types),
                        book.all().stream()
                                .flatMap(rule -> Stream.of(rule.rule().text().split(" "))));
            default -> Stream.empty();
        };
        return words.distinct().toList();
    }

    @Override
    public String debrief(JsonNode reckoning) {
        return Pages.debrief(reckoning);
    }

    private static String help(Verb verb) {
        String usage = Usage.help(verb);
        return switch (verb) {
            case STATE, LANGUAGE -> usage + "\n\n" + Phrasebook.page();
            case TRY -> usage + "\n\n" + Pages.key();
            default -> usage;
        };
    }

    private String hint() {
        // With no row left to try, the first tier tells all, so there is no more to charge for.
        Game.Nudge nudge = game.latestHint().filter(ShapesDialogue::tellsAll).orElseGet(game::hint);
        if (tellsAll(nudge)) {
            return Routines.hint(new Game.Nudge(Game.TIERS, nudge.hint()), "");
        }
        return Routines.hint(nudge, "") + (nudge.hint().details().has("row") ? " Type try alone to try that row." : "");
    }

    private static boolean tellsAll(Game.Nudge nudge) {
        return nudge.hint().details().has("fits");
    }

    private String act(String act, JsonNode request, boolean redrawing) {
        String outcome = Text.wrap(game.act(act, request).path("text").asText());
        if (game.isOver()) {
            return outcome;
        }
        return outcome + "\n\n" + (redrawing ? Pages.table(game.view()) : Pages.latest(game.view()));
    }

    private Row row(String typed) {
        if (!typed.isEmpty()) {
            return Row.parse(typed);
        }
        return game.latestHint()
                .map(nudge -> Field.root(nudge.hint().details()).get("row"))
                .filter(Field::isPresent)
                .map(Row::read)
                .orElseThrow(() -> Words.slip("which row? Such as: try red star, blue star, red plus, black heart"));
    }

    /** It is parsed here too, so that a slip can be pointed at. */
    private String rule(String typed) {
        if (typed.isEmpty()) {
            throw Words.slip("which rule? Such as: state there is a star. Type language for more examples");
        }
        Optional<NamedRule> listed = book.find(typed);
        if (listed.isEmpty() && !typed.contains(" ")) {
            throw Words.slip(
                    Names.quote(typed) + " is no rule's id, and too short for a sentence. Type rules or language");
        }
        try {
            return (listed.isPresent() ? listed.get().rule() : Rule.parse(typed)).text();
        } catch (BadInputException e) {
            // People often type just the thing that is there, such as "more than one star".
            String whole = "there are " + typed;
            String advice = reads(Rule::parse, whole)
                    ? "Perhaps you mean: state " + whole
                    : "Type language for how to word a rule.";
            throw new MarkedSlip(typed, e, "That cost nothing. " + advice);
        }
    }

    private static boolean reads(Function<String, ?> parser, String line) {
        try {
            return parser.apply(line) != null;
        } catch (BadInputException e) {
            return false;
        }
    }
}
