package dev.casewright.mystery.draw;

import dev.casewright.logic.generate.Hallmark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.FileKind;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Part;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Whether a layout fits its puzzle, whatever was asked for. */
final class LayoutCheck {
    private LayoutCheck() {}

    static Optional<String> objection(Layout layout, Puzzle puzzle, boolean liar) {
        List<Layout.Entry> files = layout.files();
        List<Stage> stages = Stage.allOf(layout);
        int openFiles = files.size() - stages.size();
        if (!stages.isEmpty() && !hasValences(puzzle)) {
            return Optional.of("files are withheld, but the secrets have no valence");
        }
        for (int i = 0; i < files.size(); i++) {
            Layout.Entry file = files.get(i);
            if (!file.id().equals(Layout.fileId(i)) || file.stage() != Math.max(0, i + 1 - openFiles)) {
                return Optional.of("the files are not numbered in order, with one for each stage at the end");
            }
            if (file.stage() > 0 && file.author().part() != Part.SUSPECT) {
                return Optional.of("file " + file.id() + " is withheld, but not by a suspect");
            }
            if (file.clues().isEmpty()) {
                return Optional.of("file " + file.id() + " holds no clue");
            }
            if (!couldHaveWritten(file, puzzle, layout)) {
                return Optional.of("file " + file.id() + " has no possible author");
            }
        }
        List<Integer> dealt =
                files.stream().flatMap(file -> file.clues().stream()).sorted().toList();
        if (!dealt.equals(IntStream.range(0, puzzle.clues().size()).boxed().toList())) {
            return Optional.of("not every clue is in exactly one file");
        }
        if (!Echoes.areFair(layout, puzzle.clues())) {
            return Optional.of("the echoes are not each in two open files");
        }
        Puzzle open = puzzle.withClues(
                puzzle.clues().subList(0, dealt.size() - Stage.cluesOf(stages).size()));
        return Depositions.holdTheStatements(new Layout(layout.witnesses(), files.subList(0, openFiles)), open, liar)
                ? Optional.empty()
                : Optional.of("the depositions are not the sworn statements, in the order of the suspects");
    }

    static boolean hasValences(Puzzle puzzle) {
        return puzzle.categories().get(CaseRecord.SECRETS).attributes().containsKey(Hallmark.VALENCE.label());
    }

    private static boolean couldHaveWritten(Layout.Entry file, Puzzle puzzle, Layout layout) {
        Layout.Author author = file.author();
        if (file.kind() == FileKind.DEPOSITION) {
            return author.equals(Depositions.AUTHOR);
        }
        int people = switch (author.part()) {
            case SUSPECT -> puzzle.size();
            case WITNESS -> layout.witnesses();
            case VICTIM, POLICE -> 1;
        };
        return author.index() >= 0
                && author.index() < people
                && LayoutDealer.kindsBy(author.part()).contains(file.kind());
    }
}
