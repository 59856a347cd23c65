package dev.casewright.logic.generate;

import java.util.List;
import java.util.Locale;

/** The axes on which secrets differ. Their values are not words for the player: a theme supplies those. */
public enum Hallmark {
    TRANSGRESSION(
            false,
            "rage,lust,avarice,false piety,impropriety,cruelty,covetousness,cowardice,intemperance,deceit,concealed origin"),
    MATERIAL(false, "brass,iron,bone,silver,glass,copper,wood,lead,gilt,horn,clay"),
    REGISTER(true, "disgrace,prosecution,guilt,ruin"),
    BEARING(true, "prideful,fastidious,devout,grasping,timid,jovial,watchful,aggrieved"),
    VALENCE(true, "perpetrator,victim,witness");

    private final boolean repeats;
    private final String vocabulary;

    Hallmark(boolean repeats, String vocabulary) {
        this.repeats = repeats;
        this.vocabulary = vocabulary;
    }

    /** The attribute's name in a puzzle. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether two secrets of one case can share a value, as {@code attrEq} and {@code attrNe} need. */
    public boolean repeats() {
        return repeats;
    }

    public List<String> vocabulary() {
        return List.of(vocabulary.split(","));
    }
}
