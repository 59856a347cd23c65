package dev.casewright.wordplay.sites;

import dev.casewright.wordplay.notation.GameLog;
import java.net.URI;
import java.util.Map;

/** A web site that keeps recorded games. Share one between threads: it sends them through one at a time. */
public interface Site {
    String WOOGLES_SETTING = "CASEWRIGHT_WOOGLES_URL";
    String CROSS_TABLES_SETTING = "CASEWRIGHT_XT_URL";

    static Site woogles(URI base) {
        return new Woogles(Addresses.base(base.toString(), ""), Patience.USUAL);
    }

    static Site crossTables(URI base) {
        return new CrossTables(Addresses.base(base.toString(), ""), Patience.USUAL);
    }

    /** At the address that the settings give, or else the site's own. */
    static Site woogles(Map<String, String> settings) {
        return woogles(Addresses.setting(settings, WOOGLES_SETTING, "https://woogles.io"));
    }

    /** At the address that the settings give, or else the site's own. */
    static Site crossTables(Map<String, String> settings) {
        return crossTables(Addresses.setting(settings, CROSS_TABLES_SETTING, "https://www.cross-tables.com"));
    }

    /**
     * The site's id for a game, from that id or the address of the game's page. Nothing is fetched.
     *
     * @throws BadInputException if it is neither
     */
    String idOf(String idOrAddress);

    /**
     * Takes what {@link #idOf} takes. A fault leaves the caller to name the game.
     *
     * @throws BadInputException if the game can't be had or can't be read, with the cause in plain words
     */
    GameLog fetch(String idOrAddress);
}
