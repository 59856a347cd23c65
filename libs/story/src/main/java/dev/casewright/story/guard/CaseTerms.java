package dev.casewright.story.guard;

import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Part;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.guard.Terms.Term;
import dev.casewright.story.text.Prose;
import dev.casewright.story.wording.Lexicon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out from a case's own words how a model might speak of each item, so that no theme needs lists of its own. */
final class CaseTerms {
    private static final Pattern CALLING = Pattern.compile(
            "^(?:An?|The) (?:[\\p{L}'-]+ ){0,2}?(\\p{L}{4,})(?=[,.;]| (?:of|from|who|with|in|at|on|by|and|to)\\b)");
    private static final Pattern CLOCK = Pattern.compile("(\\d{1,2}) ?[ap]m");
    private static final Pattern COMPOUND = Pattern.compile("(\\p{L}{3,}) ?(?:room|house|hall|yard|shed)");
    private static final Pattern SMALL_WORD = WordLists.pattern("$smallWord");
    private static final Pattern EVERYDAY = WordLists.pattern("$everyday");
    private static final Pattern COURTESY = WordLists.pattern("$courtesy");

    private final Lexicon lexicon;
    private final Puzzle puzzle;
    private final Story story;

    private CaseTerms(Lexicon lexicon, Story story) {
        this.lexicon = lexicon;
        this.story = story;
        puzzle = lexicon.puzzle();
    }

    static Terms of(Lexicon lexicon, Story story) {
        CaseTerms terms = new CaseTerms(lexicon, story);
        return new Terms(lexicon.diction().suspectNoun(), terms.bystanders(), terms.items(), terms.traits());
    }

    private List<Pattern> bystanders() {
        List<String> taken =
                names(true).flatMap(name -> Spelling.words(name).stream()).toList();
        Stream<String> parts = names(false)
                .flatMap(name -> telling(name).stream())
                .filter(word -> Character.isUpperCase(word.charAt(0)) && !taken.contains(word));
        return Stream.concat(names(false), parts)
                .distinct()
                .sorted(Comparator.comparing(String::length).reversed())
                .map(Spelling::proper)
                .toList();
    }

    private List<Term> items() {
        return IntStream.range(0, puzzle.categories().size())
                .boxed()
                .flatMap(category -> puzzle.itemsOf(category).stream())
                .flatMap(item -> item.category() == CaseRecord.SUSPECTS ? suspect(item) : thing(item))
                .toList();
    }

    /** "Captain Holt", "Holt", "the Captain" and, from the cast list, "the explorer". */
    private Stream<Term> suspect(Item item) {
        String called = lexicon.who(item);
        List<Pattern> patterns =
                new ArrayList<>(List.of(Spelling.proper(called), Spelling.proper(puzzle.nameOf(item))));
        for (String word : telling(called)) {
            long bearers = story.characters().stream()
                    .filter(person -> Spelling.words(person.name()).contains(word))
                    .count();
            if (bearers == 1 && Character.isUpperCase(word.charAt(0))) {
                patterns.add(Spelling.anyCase("the " + word));
                patterns.add(Spelling.proper(word));
            }
        }
        Stream<Term> callings = story.characters().stream()
                .filter(person -> person.name().equals(called))
                .flatMap(person -> CALLING.matcher(person.sketch()).results())
                .map(found -> new Term(item, Spelling.anyCase("(?:the|our|that) (?:\\w+ )?" + found.group(1)), true));
        return Stream.concat(patterns.stream().map(pattern -> new Term(item, pattern, true)), callings);
    }

    private Stream<Term> thing(Item item) {
        String name = puzzle.nameOf(item);
        // An author's item may be called "A", which no text could do without. It is then known only as "room A".
        boolean small = SMALL_WORD.matcher(name.toLowerCase(Locale.ROOT)).matches();
        String spoken = small ? lexicon.vocabulary(item.category()).noun() + " " + name : name;
        List<Term> terms = new ArrayList<>(List.of(new Term(item, Spelling.name(spoken), true)));
        Matcher clock = CLOCK.matcher(name);
        if (clock.matches()) {
            String hour = "(?:" + clock.group(1) + "|" + Prose.number(Integer.parseInt(clock.group(1))) + ")";
            terms.add(new Term(item, Spelling.anyCase(hour + "(?: o'clock| ?[ap]\\.?m|[:.]00)"), true));
            terms.add(new Term(item, Spelling.anyCase("(?:at|by|before|after|until|till|struck) " + hour), false));
        }
        Matcher compound = COMPOUND.matcher(name);
        if (compound.matches()) {
            terms.add(new Term(item, Spelling.name(compound.group(1)), false));
        }
        List<String> own = ownWords(item);
        for (int i = 0; i < own.size(); i++) {
            Pattern word = Spelling.name(own.get(i));
            for (String later : own.subList(i + 1, own.size())) {
                terms.add(new Term(item, Spelling.anyCase(word + ".{1,30}?" + Spelling.name(later)), true));
            }
        }
        own.stream()
                .filter(word -> !EVERYDAY.matcher(word).matches())
                .forEach(word -> terms.add(new Term(item, Spelling.name(word), false)));
        return terms.stream();
    }

    /** The words of an item's predicate that no other item of its category has: "burned" and "mill". */
    private List<String> ownWords(Item item) {
        List<String> others = puzzle.itemsOf(item.category()).stream()
                .filter(other -> !other.equals(item))
                .flatMap(other -> telling(lexicon.does(other)).stream())
                .toList();
        return telling(lexicon.does(item)).stream()
                .filter(word -> !others.contains(word))
                .toList();
    }

    /** Of "has a haughty air", the word that the attribute's other values lack. */
    private List<Pattern> traits() {
        return lexicon.attributesShown().stream()
                .flatMap(attribute -> {
                    List<List<String>> phrases = puzzle.itemsOf(attribute.category()).stream()
                            .map(item -> telling(lexicon.trait(attribute, item)))
                            .toList();
                    return phrases.stream()
                            .flatMap(List::stream)
                            .filter(word -> !phrases.stream().allMatch(phrase -> phrase.contains(word)));
                })
                .distinct()
                .map(Spelling::name)
                .toList();
    }

    private Stream<String> names(boolean suspects) {
        return story.characters().stream()
                .filter(person -> (person.role() == Part.SUSPECT) == suspects)
                .map(Story.Person::name);
    }

    private static List<String> telling(String phrase) {
        return Spelling.words(phrase).stream()
                .filter(word -> word.length() > 2)
                .filter(word -> Stream.of(SMALL_WORD, COURTESY)
                        .noneMatch(list ->
                                list.matcher(word.toLowerCase(Locale.ROOT)).matches()))
                .toList();
    }
}
