package dev.casewright.story.wording;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Story;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds the clues' sentences in a finished story, which anyone may have edited, to the puzzle. */
public final class Proofreading {
    private Proofreading() {}

    /** Each clue must be marked within its file's text. No message quotes a sentence, as its file may be withheld. */
    public static void require(PuzzleRecord told) {
        Lexicon lexicon = Telling.lexicon(told);
        ClueParser parser = new ClueParser(lexicon);
        List<Story.CaseFile> files = CaseRecord.of(told).story().files();
        List<Clue> clues = lexicon.puzzle().clues();
        for (int i = 0; i < clues.size(); i++) {
            String id = Layout.clueId(i);
            List<String> sentences =
                    files.stream().flatMap(file -> sentences(file, id)).toList();
            if (!reading(parser, sentences).equals(Optional.of(Symmetry.normal(clues.get(i))))) {
                throw new BadInputException(
                        "story.files",
                        "the words marked " + id + " don't say what puzzle.clues[" + i + "] does; put them back, and"
                                + " mind that a clue's start and end move with the text before it");
            }
        }
    }

    private static Stream<String> sentences(Story.CaseFile file, String clueId) {
        return file.clues().stream()
                .filter(span -> span.id().equals(clueId))
                .map(span -> file.text().substring(span.start(), span.end()));
    }

    private static Optional<Clue> reading(ClueParser parser, List<String> sentences) {
        return switch (sentences.size()) {
            case 1 -> parser.read(sentences.get(0));
            case 2 -> parser.readEcho(sentences.get(0), sentences.get(1));
            default -> Optional.empty();
        };
    }
}
