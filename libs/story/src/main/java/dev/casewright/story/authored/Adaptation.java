package dev.casewright.story.authored;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Part;
import dev.casewright.story.theme.Script;
import dev.casewright.story.theme.Theme;
import dev.casewright.story.theme.Themes;
import dev.casewright.story.theme.Vocabulary;
import dev.casewright.story.wording.Telling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits a theme to an author's puzzle: the theme's setting, witnesses and voice, around the author's suspects and items. */
public final class Adaptation {
    private static final String SUSPECT = "suspect";

    private final Puzzle puzzle;
    private final Theme theme;
    private final OwnWords words;
    private final List<Vocabulary> vocabularies;
    private final Sieve sieve;
    private final Dice dice;

    public Adaptation(PuzzleRecord authored, Theme theme, Dice dice) {
        this.theme = theme;
        this.dice = dice;
        Puzzle written = CaseRecord.of(authored).puzzle();
        List<Category> categories = new ArrayList<>(written.categories());
        Category people = categories.get(CaseRecord.SUSPECTS);
        categories.set(
                CaseRecord.SUSPECTS, new Category(SUSPECT, people.items(), people.attributes(), people.values()));
        puzzle = new Puzzle(categories, written.clues(), written.culprit());
        String peopleName = authored.telling() == null
                ? people.name()
                : Telling.of(authored).words().vocabulary(SUSPECT).noun();
        words = new OwnWords(puzzle, peopleName, theme);
        vocabularies = words.vocabularies();
        sieve = new Sieve(puzzle);
    }

    /** The author's, with its first category called {@code suspect}. */
    public Puzzle puzzle() {
        return puzzle;
    }

    public Theme theme() {
        return new Theme(
                theme.name(),
                theme.title(),
                theme.summary(),
                words.suspectNoun(),
                vocabularies,
                words.axes(),
                setting(),
                Map.of(
                        Part.SUSPECT, suspects(),
                        Part.WITNESS, others(Part.WITNESS, CaseOptions.USUAL_WITNESSES),
                        Part.VICTIM, others(Part.VICTIM, 1),
                        Part.POLICE, others(Part.POLICE, 1)),
                frames(),
                theme.handovers(),
                leads(theme.leads()),
                sieve.clear(theme.hearsay()),
                sieve.clear(theme.questions()),
                sieve.clearest(theme.quotations()),
                theme.oaths(),
                script());
    }

    /** A sentence on why {@code {culprit}} killed. Where the puzzle has no secrets, it is one of the theme's. */
    public String motive() {
        if (CaseRecord.isMotive(puzzle.categories().get(CaseRecord.SECRETS))) {
            return dice.pick(Phrasebook.motives(
                    Phrasebook.noun(puzzle.categories().get(CaseRecord.SECRETS).name())));
        }
        return dice.pick(sieve.clearest(theme.diction().vocabulary("secret").entries().stream()
                .flatMap(entry -> Stream.ofNullable(entry.secret()))
                .map(Vocabulary.Secret::motive)
                .toList()));
    }

    private Theme.Setting setting() {
        Theme.Setting setting = theme.setting();
        List<Theme.Premise> premises =
                sieve.clearest(setting.premises(), premise -> String.join(" ", premise.openings())).stream()
                        .map(premise -> new Theme.Premise(
                                sieve.clearest(premise.openings()),
                                sieve.clear(premise.titles()),
                                sieve.clear(premise.remarks()),
                                props(premise)))
                        .toList();
        String sign = puzzle.categories()
                .get(Objects.requireNonNull(puzzle.culprit()).category())
                .name();
        return new Theme.Setting(
                sieve.clearest(setting.nights(), Theme.Night::night),
                sieve.clearest(setting.houses()),
                sieve.clearest(setting.titles()),
                premises,
                Map.of(sign, Phrasebook.DEATHS));
    }

    private Map<String, List<String>> props(Theme.Premise premise) {
        Map<String, List<String>> props = new HashMap<>(premise.props());
        props.replaceAll((blank, texts) -> sieve.clearest(texts));
        return props;
    }

    /** With the base theme's characters, which suit any name and setting. */
    private List<Theme.Persona> suspects() {
        List<Theme.Persona> parts =
                new ArrayList<>(dice.shuffled(Themes.named(Themes.BASE).people(Part.SUSPECT)));
        Phrasebook.SKETCHES.forEach(sketch -> parts.add(
                new Theme.Persona("", "", sketch, List.of(), List.of(), List.of(), List.of(), null, List.of(), null)));
        parts.sort(Comparator.comparing(part -> !sieve.passes(part.sketch())));
        List<String> names = puzzle.categories().get(CaseRecord.SUSPECTS).items();
        return IntStream.range(0, names.size())
                .mapToObj(i -> cast(parts.get(i), names.get(i), words.called(names.get(i))))
                .toList();
    }

    /** Nobody else may share a suspect's name, so the base theme's people stand in if too few are left. */
    private List<Theme.Persona> others(Part part, int needed) {
        Predicate<Theme.Persona> distinct = one -> sieve.passes(one.called() + " " + one.name());
        List<Theme.Persona> own = theme.people(part).stream()
                .filter(distinct.and(one -> sieve.passes(one.sketch())))
                .toList();
        List<Theme.Persona> any = Stream.concat(
                        theme.people(part).stream(), Themes.named(Themes.BASE).people(part).stream())
                .filter(distinct)
                .toList();
        return (own.size() >= needed ? own : any.size() >= needed ? any : theme.people(part))
                .stream().map(one -> cast(one, one.name(), one.called())).toList();
    }

    /** What a witness could know is put in the theme's categories, so here anyone may know anything. */
    private Theme.Persona cast(Theme.Persona part, String name, String called) {
        return new Theme.Persona(
                name,
                called,
                part.sketch(),
                sieve.clear(part.opens()),
                sieve.clear(part.closes()),
                sieve.clear(part.asides()),
                leads(part.leads()),
                null,
                sieve.clear(part.hearsay()),
                part.refusal());
    }

    private Script script() {
        Script script = theme.script();
        return new Script(
                script.approaches(),
                script.recognitions(),
                script.nearRecognitions(),
                script.nearMisses(),
                script.wideMisses(),
                script.wrongStances(),
                script.likenesses(),
                sieve.clearest(script.gatherings()),
                sieve.clearest(script.exits()),
                script.reasoning());
    }

    private List<Theme.Frame> frames() {
        return theme.frames().stream()
                .collect(Collectors.groupingBy(
                        frame -> List.of(frame.kind(), frame.by()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(alike -> sieve.clearest(alike, frame -> frame.title() + " " + frame.text()).stream())
                .toList();
    }

    private List<Theme.Lead> leads(List<Theme.Lead> all) {
        Set<Op> unusual = puzzle.clues().stream()
                .filter(clue -> !isUsual(clue))
                .map(Clue::op)
                .collect(Collectors.toSet());
        return all.stream()
                .filter(lead -> lead.about() == null)
                .map(lead -> new Theme.Lead(
                        lead.ops().stream().filter(op -> !unusual.contains(op)).toList(),
                        null,
                        lead.by(),
                        sieve.clear(lead.lines())))
                .toList();
    }

    /** A theme's leads speak of two claims, of three people, and of who arrived when. */
    private boolean isUsual(Clue clue) {
        if (clue instanceof Clue.Compound compound) {
            return compound.parts().size() == 2;
        }
        if (clue instanceof Clue.Ordering ordering) {
            return Objects.equals(
                    vocabularies.get(ordering.in()).verb(),
                    theme.diction().vocabulary("hour").verb());
        }
        return clue.op() != Op.DISTINCT || clue.mentions().size() == 3;
    }
}
