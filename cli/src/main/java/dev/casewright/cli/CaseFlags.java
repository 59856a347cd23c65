package dev.casewright.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.mystery.casefile.CaseOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a case is to be. Only those given are passed on, so the defaults stand in one place. */
final class CaseFlags {
    @Option(names = "--size", paramLabel = "N", description = "Suspects: 3 to 8, or to 10 with no story. Default 4.")
    @Nullable
    Integer size;

    @Option(
            names = "--categories",
            paramLabel = "K",
            description = "Categories, suspects included: 2 to 5, or to 7 with no story. Default 3.")
    @Nullable
    Integer categories;

    @Option(names = "--grade", paramLabel = "G", description = "easy, medium, hard or expert. Default medium.")
    @Nullable
    String grade;

    @Option(
            names = "--theme",
            paramLabel = "T",
            description = "A theme's name or file, or with a model, a setting in your own words. Default manor.")
    @Nullable
    String theme;

    @Option(names = "--no-model", description = "Tells the case from its theme alone, even if a model is set up.")
    boolean noModel;

    @Option(names = "--files", paramLabel = "N", description = "Case files. Default: one for about two clues.")
    @Nullable
    Integer files;

    @Option(
            names = "--witnesses",
            paramLabel = "N",
            description = "Witnesses: 0 to " + CaseOptions.MAX_WITNESSES + ". Default 2.")
    @Nullable
    Integer witnesses;

    @Option(
            names = "--attrs",
            paramLabel = "AXIS",
            split = ",",
            description = "What is known of each secret: register, bearing. Default register.")
    @Nullable
    List<String> attrs;

    @Option(
            names = "--prefer",
            paramLabel = "OP",
            split = ",",
            description = "Operators to favour, such as either,not.")
    @Nullable
    List<String> prefer;

    @Option(names = "--no-direct", description = "No clue simply says that two items go together.")
    boolean noDirect;

    @Option(names = "--liar", description = "Each suspect makes a sworn statement, and the culprit's is false.")
    boolean liar;

    @Option(names = "--staged", description = "Some files are withheld until the right suspect is confronted.")
    boolean staged;

    @Option(
            names = "--echoes",
            description = "Some clues come in two halves, which show two people in the same manner.")
    boolean echoes;

    @Option(names = "--no-story", description = "The bare puzzle and its answer.")
    boolean noStory;

    ObjectNode toJson() {
        ObjectNode json = Json.object()
                .put("size", size)
                .put("categories", categories)
                .put("grade", grade)
                .put("theme", theme)
                .put("files", files)
                .put("witnesses", witnesses)
                .put("noDirect", noDirect)
                .put("liar", liar)
                .put("staged", staged ? Boolean.TRUE : null)
                .put("echoes", echoes ? Boolean.TRUE : null)
                .put("story", !noStory);
        if (attrs != null) {
            attrs.forEach(json.putArray("attrs")::add);
        }
        if (prefer != null) {
            prefer.forEach(json.putArray("prefer")::add);
        }
        return json.removeNulls();
    }

    /** The same fault, with its place as it was typed: {@code --prefer} for {@code prefer[1]}. */
    static BadInputException asTyped(BadInputException fault) {
        if (fault.place().startsWith("CASEWRIGHT_") || fault.place().startsWith("--")) {
            return fault;
        }
        String field = fault.place().replaceFirst("[\\[.].*", "");
        String option = switch (field) {
            case "" -> "";
            case "noDirect" -> "--no-direct";
            case "story" -> "--no-story";
            default -> "--" + field;
        };
        return new BadInputException(option, fault.reason());
    }
}
