package dev.casewright.story.narration;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Scenes;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.authored.Adaptation;
import dev.casewright.story.theme.Theme;
import dev.casewright.story.wording.ClueWriter;
import dev.casewright.story.wording.Glossary;
import dev.casewright.story.wording.Lexicon;
import dev.casewright.story.wording.ReadBack;
import dev.casewright.story.wording.Telling;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells a case from a theme. The solution is used for the answer alone. */
public final class Teller {
    private Teller() {}

    /** The same record and theme give the same story. */
    public static PuzzleRecord tell(PuzzleRecord certified, Theme theme) {
        CaseRecord drawn = CaseRecord.of(certified);
        Function<String, Dice> dice = purpose -> Dice.of(certified.seed(), certified.candidate(), "story." + purpose);
        if (drawn.isAuthored()) {
            if (drawn.hasLiar()
                    || drawn.layout().files().stream()
                            .anyMatch(file -> file.stage() > 0 || !file.echoes().isEmpty())) {
                throw new BadInputException(
                        "generator", "0 marks an author's own case, which has no liar, stages or echoes");
            }
            Adaptation adapted = new Adaptation(certified, theme, dice.apply("names"));
            return tell(certified, adapted.puzzle(), adapted.theme(), adapted.motive(), dice);
        }
        return tell(certified, Casting.name(Casting.unnamed(certified), theme, dice.apply("names")), theme, null, dice);
    }

    /** {@code motive} is null where each secret has its own. */
    private static PuzzleRecord tell(
            PuzzleRecord certified, Puzzle puzzle, Theme theme, @Nullable String motive, Function<String, Dice> dice) {
        CaseRecord drawn = CaseRecord.of(certified);
        Lexicon lexicon = new Lexicon(theme.diction().cutTo(puzzle), puzzle, drawn.hasLiar())
                .withEchoes(drawn.layout().echoed());
        Billing billing = Billing.of(theme.setting(), certified.seed(), certified.candidate());
        Scene scene = new Scene(theme, lexicon, drawn.layout(), billing.premise(), dice);
        Story story = story(scene.fill(billing.title()), lexicon, scene, drawn.layout(), dice);
        Solution solution = drawn.solution();
        AnswerWriter revealed =
                new AnswerWriter(lexicon, scene, drawn.layout(), solution, motive, dice.apply("answer"));
        ObjectNode answer = CaseRecord.answer(puzzle, solution, drawn.grade(), revealed.motive());
        answer.set(Scenes.MEMBER, Json.tree(revealed.scenes()));
        return certified
                .told(PuzzleWriter.puzzle(puzzle), (ObjectNode) Json.tree(story), answer)
                .withTelling(new Telling(theme.name(), lexicon.diction(), Map.of(), Map.of()).json());
    }

    private static Story story(String title, Lexicon lexicon, Scene scene, Layout layout, Function<String, Dice> dice) {
        ClueWriter clues = new ClueWriter(lexicon, dice.apply("clues"));
        List<List<String>> sentences =
                lexicon.puzzle().clues().stream().map(clues::sentences).toList();
        if (lexicon.diction().isAuthors()) {
            ReadBack.require(
                    lexicon, sentences.stream().map(said -> said.get(0)).toList());
        }
        List<Story.Term> glossary = Glossary.of(
                lexicon,
                layout.files().stream()
                        .filter(file -> file.stage() == 0)
                        .flatMap(file -> file.clues().stream())
                        .flatMap(clue -> sentences.get(clue).stream())
                        .toList());
        PlotWriter plot = new PlotWriter(lexicon, scene);
        FileWriter files = new FileWriter(lexicon, scene, sentences, glossary, dice.apply("files"));
        return new Story(
                title,
                plot.plot(dice.apply("plot")),
                plot.question(),
                glossary,
                scene.characters(),
                layout.files().stream().map(files::write).toList());
    }
}
