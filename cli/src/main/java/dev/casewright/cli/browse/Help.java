package dev.casewright.cli.browse;

import dev.casewright.catalog.Vocabulary;
import dev.casewright.cli.console.Facts;
import dev.casewright.cli.console.Text;
import dev.casewright.input.Names;
import dev.casewright.kinds.Curator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The reference. Tags and stats come from the kinds themselves. */
record Help(List<Curator> curators) {
    static final List<String> TOPICS = List.of("tags", "stats", "filter", "keeping");

    private static final String FILTER = """
            A filter chooses what puzzlegen keeps. Put it in quotes after --filter.
              tag = NAME, tag != NAME    The puzzle has, or lacks, a tag. See help tags.
              STAT >= NUMBER             Also <=, >, <, = and !=. See help stats.
              not, and, or, ( )          not binds most tightly, and or least.
            Letter case doesn't matter.""";

    private static final String KEEPING = """
            keep FILE appends this puzzle to FILE, which stays in use until you name another. \
            A puzzle that is already there, under any names and prose, is not added again. \
            The open file can't be kept into.

            Until you name a file, keep uses one beside the open file: a.jsonl gives a-kept.jsonl, \
            and that gives a-kept2.jsonl. It is in use from the first keep, while that file is open.

            unkeep takes the puzzle out of the collection in use. With none in use, it deletes the \
            puzzle from the open file, and that can't be undone. To see which it would do, type kept.""";

    List<String> topics() {
        return Stream.of(Verb.words().stream(), TOPICS.stream(), vocabularies().flatMap(Help::names))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    String overview() {
        return "Commands, each of which may have puzzle in front:\n"
                + Text.table(Stream.of(Verb.values()).map(Verb::helpRow).toList()) + "\n\n"
                + forEachKind("Tags", vocabulary -> Text.hang("  ", String.join(", ", vocabulary.tagNames()))) + "\n\n"
                + forEachKind("Stats", vocabulary -> Text.hang("  ", String.join(", ", vocabulary.statNames())));
    }

    String on(String topic) {
        return switch (Names.key(topic)) {
            case "tags", "tag" ->
                forEachKind(
                        "Tags",
                        vocabulary -> Text.table(Facts.tagRows(vocabulary).toList()));
            case "stats", "stat" ->
                forEachKind(
                        "Stats",
                        vocabulary -> Text.table(Facts.statRows(vocabulary).toList()));
            case "filter", "filters" -> FILTER;
            case "keeping" -> Text.wrap(KEEPING);
            case "puzzle", "browse" -> overview();
            default -> Verb.find(topic).map(Help::onVerb).orElseGet(() -> onName(topic));
        };
    }

    private static String onVerb(Verb verb) {
        String row = Text.table(List.of(verb.helpRow()));
        return switch (verb) {
            case KEEP, UNKEEP, KEPT -> row + "\n\n" + Text.wrap(KEEPING);
            case PUZZLEGEN -> row + "\n\n" + FILTER;
            default -> row;
        };
    }

    private String onName(String name) {
        List<List<String>> rows = vocabularies()
                .flatMap(vocabulary -> Stream.concat(Facts.tagRows(vocabulary), Facts.statRows(vocabulary)))
                .filter(row -> Names.key(row.get(0)).equals(Names.key(name)))
                .distinct()
                .toList();
        if (rows.isEmpty()) {
            throw Order.slip("no help on " + Names.quote(name) + "; " + Names.advice(name, topics()));
        }
        return Text.table(rows);
    }

    private String forEachKind(String heading, Function<Vocabulary, String> page) {
        return curators.stream()
                .map(curator -> heading + " of the kind " + curator.kind() + ":\n" + page.apply(curator.vocabulary()))
                .collect(Collectors.joining("\n\n"));
    }

    private Stream<Vocabulary> vocabularies() {
        return curators.stream().map(Curator::vocabulary);
    }

    private static Stream<String> names(Vocabulary vocabulary) {
        return Stream.concat(vocabulary.tagNames().stream(), vocabulary.statNames().stream());
    }
}
