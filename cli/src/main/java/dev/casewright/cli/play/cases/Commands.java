package dev.casewright.cli.play.cases;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.cli.console.Text;
import dev.casewright.cli.play.Game;
import dev.casewright.cli.play.Routines;
import dev.casewright.cli.play.Usage;
import dev.casewright.cli.play.Words;
import dev.casewright.input.Json;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.mystery.confront.Stance;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Carries out one command on a game, and says what came of it. */
final class Commands {
    static final List<String> STANCES =
            Stream.of(Stance.values()).map(Stance::label).toList();

    private static final String TIPS = """
            Type names in any case, or just their first letters. Tab completes them.
              Ames is attic                   a mark can be written either way round
              not Ames Cole attic, cellar     each suspect against each place
              is Ames attic; not Cole study   several marks, which one undo takes back""";

    private final Game game;
    private final Desk desk;

    Commands(Game game, Desk desk) {
        this.game = game;
        this.desk = desk;
    }

    String marks(String line) {
        return make(Moves.marks(line, desk));
    }

    String run(Verb verb, Words words) {
        if (!verb.takesArguments()) {
            words.end();
        }
        return switch (verb) {
            case STORY -> Pages.story(desk);
            case CAST -> Pages.cast(desk);
            case GLOSSARY -> Pages.glossary(desk);
            case FILES -> Pages.files(desk.story().files());
            case READ -> read(words);
            case CLUES -> Pages.clues(desk);
            case GRID -> Grid.of(desk);
            case IS, NOT, CLEAR -> marks(verb.word() + " " + words.rest());
            case LINK -> make(Moves.link(words, desk));
            case UNLINK -> make(Moves.unlink(words, desk));
            case NOTE -> make(Moves.note(words, desk));
            case ERASE -> make(Moves.erase(words, desk));
            case BOARD -> Pages.notes(desk);
            case UNDO -> done(game::undo, "Undone.");
            case REDO -> done(game::redo, "Redone.");
            case SAVE -> snapshot(game::save, words.isEmpty() ? unusedName() : words.rest(), "Saved");
            case RESTORE -> snapshot(game::restore, savedName(words), "Restored");
            case FORGET -> snapshot(game::forget, savedName(words), "Forgot");
            case SNAPSHOTS ->
                game.snapshots().isEmpty() ? "You have no snapshots yet." : String.join("\n", game.snapshots());
            case HINT -> hint();
            case APPLY -> apply();
            case CONFRONT -> confront(words);
            case ACCUSE -> accuse(Charge.read(words, desk));
            case GIVE -> Routines.giveUp(game, words);
            case HELP -> words.isEmpty() ? Usage.help(Verb.values()) + "\n\n" + TIPS : Usage.help(Verb.read(words));
            case QUIT -> "The case stays unsolved.";
        };
    }

    private String make(Moves.Made made) {
        game.move(made.move());
        return Text.wrap(made.echo());
    }

    private static String done(Runnable action, String echo) {
        action.run();
        return echo;
    }

    private String read(Words words) {
        List<Story.CaseFile> open = desk.story().files();
        List<Story.CaseFile> wanted = new ArrayList<>(words.skip("all") ? open : List.of());
        while (wanted.isEmpty() || !words.isEmpty()) {
            wanted.add(words.take(
                    "open file", open, file -> List.of(file.id(), file.id().substring(1), file.title())));
        }
        return wanted.stream().map(Pages::file).collect(Collectors.joining("\n\n"));
    }

    private static String snapshot(Consumer<String> action, String name, String past) {
        action.accept(name);
        return Text.wrap(past + " \"" + name + "\".");
    }

    private String savedName(Words words) {
        if (words.isEmpty()) {
            throw Words.slip("which snapshot? Type snapshots to list them");
        }
        return words.rest();
    }

    private String unusedName() {
        int number = 1;
        while (game.snapshots().contains(Integer.toString(number))) {
            number++;
        }
        return Integer.toString(number);
    }

    private String hint() {
        Game.Nudge nudge = game.hint();
        return Routines.hint(nudge, movesOf(nudge).isEmpty() ? "" : "Type apply to put that on your board.");
    }

    private String apply() {
        List<JsonNode> moves = game.latestHint().map(Commands::movesOf).orElse(List.of());
        if (moves.isEmpty()) {
            throw Words.slip("nothing to apply: that takes a third hint which spells out marks or a link");
        }
        return make(new Moves.Made(Moves.batch(moves), "It is on your board."));
    }

    private static List<JsonNode> movesOf(Game.Nudge nudge) {
        return nudge.hint().details().path("moves").valueStream().toList();
    }

    private String confront(Words words) {
        if (!desk.isStaged()) {
            throw Words.slip("nobody is holding a file back in this case; confrontations are for play --staged");
        }
        Piece suspect = Piece.read(words, "suspect", desk.categories().get(CaseRecord.SUSPECTS));
        Piece secret = Piece.read(words, "secret", desk.categories().get(CaseRecord.SECRETS));
        String stance = words.take("stance", STANCES, List::of);
        words.end();
        JsonNode reply = game.act(
                "confrontation",
                Json.object()
                        .put("suspect", suspect.name())
                        .put("secret", secret.name())
                        .put("stance", stance));
        return Text.wrap(reply.path("text").asText()) + (reply.path("correct").asBoolean() ? "" : "\n" + cost(reply));
    }

    private String accuse(Charge charge) {
        JsonNode reply = game.act("accusation", charge.toJson());
        List<Piece> row = charge.row();
        String verdict =
                reply.path("correct").asBoolean() ? "You are right." : cost(reply) + (game.isOver() ? "" : tidying());
        return Text.wrap(
                "You accuse " + row.get(0).label() + " (" + Moves.names(row.subList(1, row.size())) + "). " + verdict);
    }

    private String tidying() {
        return Desk.of(game).ties().equals(desk.ties())
                ? " Clear the marks that you no longer hold."
                : " Type undo to take back what the accusation put on your board.";
    }

    private static String cost(JsonNode reply) {
        return "That is wrong. " + Text.count(reply.path("attemptsLeft").asInt(), "attempt") + " left.";
    }
}
