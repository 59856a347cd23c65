package dev.casewright.mystery.draw;

import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.FileKind;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Deals clues into files, and files to authors. It is never shown the solution, so a layout can't betray it. The clues
 * come in random order and keep it, so that a reader meets them by rising number. Any sworn statements come last, and go into
 * {@link Depositions}.
 */
final class LayoutDealer {
    private static final int MOST_FILES_UNASKED = 10;

    /** Who writes the files that are left once every witness has been heard. */
    private static final List<Part> ROTA = List.of(Part.SUSPECT, Part.POLICE, Part.SUSPECT, Part.WITNESS);

    private final List<Clue> clues;
    private final int suspects;
    private final boolean hasSecrets;
    private final CaseOptions options;
    private final Dice dice;
    private final List<Layout.Entry> files = new ArrayList<>();

    private LayoutDealer(List<Clue> clues, int suspects, boolean hasSecrets, CaseOptions options, Dice dice) {
        this.suspects = suspects;
        this.hasSecrets = hasSecrets;
        this.clues = clues;
        this.options = options;
        this.dice = dice;
    }

    /** {@code clues} are the open ones. Those of the stages follow them in the puzzle. */
    static Layout deal(List<Clue> clues, List<Stage> stages, CaseOptions options, Dice dice) {
        LayoutDealer dealer = new LayoutDealer(clues, options.spec().size(), true, options, dice);
        dealer.dealOpenFiles();
        int next = clues.size();
        for (int i = 0; i < stages.size(); i++) {
            List<Integer> hand = IntStream.range(
                            next, next + stages.get(i).clues().size())
                    .boxed()
                    .toList();
            Layout.Author owner =
                    new Layout.Author(Part.SUSPECT, stages.get(i).owner().index());
            dealer.files.add(new Layout.Entry(
                    Layout.fileId(dealer.files.size()), dice.pick(kindsBy(Part.SUSPECT)), hand, i + 1, owner));
            next += hand.size();
        }
        return new Layout(options.witnesses(), dealer.files);
    }

    /** For a puzzle of any size, with the usual witnesses and nothing withheld. */
    static Layout dealAuthored(Puzzle puzzle, Dice dice) {
        CaseOptions usual = CaseOptions.read(Field.root(Json.object()));
        boolean hasSecrets = CaseRecord.isMotive(puzzle.categories().get(CaseRecord.SECRETS));
        LayoutDealer dealer = new LayoutDealer(puzzle.clues(), puzzle.size(), hasSecrets, usual, dice);
        dealer.dealOpenFiles();
        return new Layout(usual.witnesses(), dealer.files);
    }

    private void dealOpenFiles() {
        int ordinary = clues.size() - Depositions.statementCount(options.spec());
        int fewestDepositions = options.spec().liar() ? 1 : 0;
        int count = options.files() == null
                ? usualFileCount(ordinary) + fewestDepositions
                : options.files() - options.stages();
        // The statements share one file, unless there are too few other clues to fill the rest.
        int others = Math.min(ordinary, count - fewestDepositions);
        List<Part> parts =
                dice.shuffled(IntStream.range(0, others).mapToObj(this::partFor).toList());
        for (List<Integer> hand : hands(0, ordinary, others)) {
            Layout.Author author = author(parts.get(files.size()), hand);
            add(leastUsed(kindsBy(author.part()), Layout.Entry::kind), hand, author);
        }
        for (List<Integer> hand : hands(others == 0 ? 0 : ordinary, clues.size(), count - others)) {
            add(FileKind.DEPOSITION, hand, Depositions.AUTHOR);
        }
    }

    private void add(FileKind kind, List<Integer> hand, Layout.Author author) {
        files.add(new Layout.Entry(Layout.fileId(files.size()), kind, hand, 0, author));
    }

    /** Cuts a run of clues into even hands. */
    private static List<List<Integer>> hands(int from, int to, int count) {
        List<Integer> run = IntStream.range(from, to).boxed().toList();
        return IntStream.range(0, count)
                .mapToObj(hand -> run.subList(hand * run.size() / count, (hand + 1) * run.size() / count))
                .toList();
    }

    // About two clues a file, and enough files to hear every witness and one other voice.
    private int usualFileCount(int clueCount) {
        int wanted = Math.max((clueCount + 1) / 2, options.witnesses() + 1);
        return Math.min(wanted, Math.min(clueCount, MOST_FILES_UNASKED));
    }

    private Part partFor(int turn) {
        if (turn < options.witnesses()) {
            return Part.WITNESS;
        }
        Part part = ROTA.get((turn - options.witnesses()) % ROTA.size());
        return part == Part.WITNESS && options.witnesses() == 0 ? Part.SUSPECT : part;
    }

    private Layout.Author author(Part part, List<Integer> hand) {
        List<Layout.Author> able = switch (part) {
            case WITNESS ->
                IntStream.range(0, options.witnesses())
                        .mapToObj(index -> new Layout.Author(part, index))
                        .toList();
            case SUSPECT -> insiders(hand.stream().map(clues::get).toList());
            case VICTIM, POLICE -> List.of(new Layout.Author(part, 0));
        };
        return able.isEmpty() ? new Layout.Author(Part.POLICE, 0) : leastUsed(able, Layout.Entry::author);
    }

    // Nobody reports on themselves as on a stranger, and the victim knew people's secrets but not how the night ended.
    private List<Layout.Author> insiders(List<Clue> hand) {
        List<Item> named =
                hand.stream().flatMap(clue -> clue.mentions().stream()).toList();
        List<Layout.Author> able = new ArrayList<>();
        for (int suspect = 0; suspect < suspects; suspect++) {
            if (!named.contains(new Item(CaseRecord.SUSPECTS, suspect))) {
                able.add(new Layout.Author(Part.SUSPECT, suspect));
            }
        }
        boolean timed =
                hand.stream().map(Clue::op).anyMatch(op -> op == Op.BEFORE || op == Op.OFFSET || op == Op.APART);
        if (hasSecrets && !timed && named.stream().allMatch(item -> item.category() <= CaseRecord.SECRETS)) {
            able.add(new Layout.Author(Part.VICTIM, 0));
        }
        return able;
    }

    private <T> T leastUsed(List<T> choices, Function<Layout.Entry, T> usedBy) {
        List<T> used = files.stream().map(usedBy).toList();
        return Collections.min(
                dice.shuffled(choices), Comparator.comparingInt(choice -> Collections.frequency(used, choice)));
    }

    /** The kinds of file that someone in this part could be the author of, depositions aside. */
    static List<FileKind> kindsBy(Part part) {
        return switch (part) {
            case SUSPECT -> List.of(FileKind.INTERVIEW, FileKind.LETTER, FileKind.MESSAGE, FileKind.DIARY);
            case WITNESS ->
                List.of(FileKind.INTERVIEW, FileKind.LETTER, FileKind.MESSAGE, FileKind.DIARY, FileKind.NOTE);
            case VICTIM -> List.of(FileKind.DIARY, FileKind.LETTER, FileKind.NOTE);
            case POLICE -> List.of(FileKind.REPORT);
        };
    }
}
