package dev.casewright.cli.play.cases;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.cli.console.Text;
import dev.casewright.cli.play.Dialogue;
import dev.casewright.cli.play.Game;
import dev.casewright.cli.play.Words;
import dev.casewright.input.Names;
import dev.casewright.mystery.casefile.Story;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A case in the terminal. */
public final class CaseDialogue implements Dialogue {
    private final Game game;

    public CaseDialogue(Game game) {
        this.game = game;
    }

    @Override
    public String opening() {
        Desk desk = Desk.of(game);
        return Pages.story(desk) + "\n\nThe files:\n" + Pages.files(desk.story().files()) + "\n\n"
                + Text.wrap("Start with read 1, or clues. Mark the grid with is and not, and then accuse. You have "
                        + Text.count(desk.attemptsLeft(), "attempt") + "."
                        + (desk.isStaged() ? " Some files are held back: confront a suspect to open theirs." : "")
                        + (desk.isGuided() ? " Only marks that the open clues prove are taken." : "")
                        + " Type help for every command.");
    }

    @Override
    public Reply obey(String line, boolean redrawing) {
        Desk before = Desk.of(game);
        Commands commands = new Commands(game, before);
        if (!beginsWithVerb(line) && Moves.isMark(line)) {
            return new Reply(commands.marks(line) + changes(before, redrawing), false);
        }
        Words words = new Words(line);
        Verb verb = Verb.read(words);
        return new Reply(commands.run(verb, words) + changes(before, redrawing), verb == Verb.QUIT);
    }

    @Override
    public List<String> completions(List<String> before) {
        Desk desk = Desk.of(game);
        String first = before.isEmpty() ? "help" : Names.key(before.get(0));
        Stream<String> items = desk.items().stream().map(Piece::name);
        Stream<String> words = switch (first) {
            case "help" -> Stream.of(Verb.values()).map(Verb::word);
            case "give" -> Stream.of("up");
            case "read" -> desk.pieces(Piece.FILE).stream().map(Piece::name);
            case "restore", "forget" -> game.snapshots().stream();
            case "confront" -> before.size() > 2 ? Commands.STANCES.stream() : items;
            case "link", "unlink", "erase", "accuse" -> desk.pieces().stream().map(Piece::name);
            default -> items;
        };
        return words.toList();
    }

    @Override
    public Optional<String> remedy(String code) {
        return switch (code) {
            case "inadmissible", "better-evidence" ->
                Optional.of("You can name files and items as you accuse: accuse NAME f1 ITEM");
            case "name-taken", "too-many-snapshots" -> Optional.of("To delete one: forget NAME");
            default -> Optional.empty();
        };
    }

    @Override
    public String debrief(JsonNode reckoning) {
        return Debrief.of(reckoning);
    }

    private String changes(Desk before, boolean redrawing) {
        if (game.isOver()) {
            return "";
        }
        Desk after = Desk.of(game);
        List<Story.CaseFile> opened = after.story().files().stream()
                .filter(file -> !before.story().files().contains(file))
                .toList();
        return (redrawing && !Grid.of(after).equals(Grid.of(before)) ? "\n\n" + Grid.of(after) : "")
                + (opened.isEmpty() ? "" : "\n\nNow open to read:\n" + Pages.files(opened));
    }

    private static boolean beginsWithVerb(String line) {
        return Stream.of(Verb.values())
                .flatMap(verb -> verb.aliases().stream())
                .anyMatch(word -> new Words(line).skip(word));
    }
}
