package dev.casewright.cli;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Document;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.kinds.Examiners;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.logic.format.PuzzleReader;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.report.Inquiry;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.story.authored.Manuscript;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tell}. */
@Command(
        name = "tell",
        description = "Gives each of your own puzzles a story, and prints its record as a line of JSON.")
final class Tell implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE",
            description = "Puzzles with one solution each, in any form that solve reads. - is standard input.")
    String file = Source.STANDARD_INPUT;

    @Option(
            names = "--theme",
            paramLabel = "T",
            description = "A theme's name or file, or with a model, a setting in your own words. Default manor.")
    @Nullable
    String theme;

    @Option(
            names = "--suspects",
            paramLabel = "CATEGORY",
            description = "The category that holds the suspects. Default: the one that looks most like people.")
    @Nullable
    String suspects;

    @Option(
            names = "--seed",
            paramLabel = "TEXT",
            description = "Another seed gives another story. Default: the puzzle's id.")
    @Nullable
    String seed;

    @Option(names = "--no-model", description = "Tells the case from its theme alone, even if a model is set up.")
    boolean noModel;

    Tell(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        CaseFlags flags = new CaseFlags();
        flags.theme = theme;
        flags.noModel = noModel;
        Workshop workshop;
        Narrator narrator;
        try {
            workshop = new Workshop(flags, terminal);
            narrator = Roles.load(Narrator.class).of(CaseRecord.KIND).in(workshop.studio());
            narrator.check(workshop.options());
        } catch (BadInputException e) {
            throw CaseFlags.asTyped(e);
        }
        Commission commission = new Commission(
                narrator, workshop.options().path("theme").textValue(), seed == null ? null : Seeds.givenOrNew(seed));
        try (Source puzzles = Source.open(file, terminal)) {
            workshop.announce();
            boolean allTold = tellAll(puzzles, commission);
            workshop.report();
            return allTold ? Exit.DONE : Exit.WANTING;
        }
    }

    private record Commission(
            Narrator narrator,
            @Nullable String theme,
            @Nullable String seed) {}

    private boolean tellAll(Source puzzles, Commission commission) {
        long count = 0;
        boolean allTold = true;
        for (Document document = puzzles.next(); document != null; document = puzzles.next()) {
            String which = puzzles.name() + ", puzzle " + ++count;
            List<String> notes = new ArrayList<>();
            try {
                PuzzleRecord told = document.read(entry -> tell(entry, commission, notes));
                terminal.print(Json.text(told));
                notes.forEach(note -> terminal.tell(which + ": " + note));
            } catch (BadInputException e) {
                terminal.complain(which + ", " + e.getMessage());
                allTold = false;
            }
        }
        if (count == 0) {
            terminal.complain(puzzles.name() + " is empty; expected a puzzle");
        }
        return allTold && count > 0;
    }

    private PuzzleRecord tell(Field entry, Commission commission, List<String> notes) {
        Examiners examiners = new Examiners();
        String kind = entry.node()
                .path("kind")
                .asText(examiners.recognise(entry.node()) ? examiners.of(entry).kind() : CaseRecord.KIND);
        if (!Names.key(kind).equals(CaseRecord.KIND)) {
            throw (entry.get("kind").isPresent() ? entry.get("kind") : entry)
                    .bad("only a logic puzzle can be told as a case, and this is of the kind " + Names.quote(kind)
                            + (entry.get("kind").isPresent()
                                    ? "; play, browse and export take it as it is"
                                    : "; solve takes it as it is"));
        }
        Field written = Inquiry.puzzleIn(entry);
        if (entry.get("layout").isPresent()) {
            notes.add("it is a case already, and only its puzzle is kept: not its files, stages, echoes or oaths");
        }
        Puzzle puzzle = PuzzleReader.puzzle(written);
        try {
            return commission
                    .narrator()
                    .narrate(
                            new Manuscript(puzzle).record(suspects, commission.theme(), commission.seed(), notes::add));
        } catch (BadInputException e) {
            throw e.place().isEmpty() || written.path().isEmpty()
                    ? e
                    : new BadInputException(written.path() + "." + e.place(), e.reason());
        }
    }
}
