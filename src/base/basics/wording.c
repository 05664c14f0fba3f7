#include "wording.h"

#include "utf8.h"

#include <string.h>
#include <utf8proc.h>

phrase wording_capitalised(const char *text) {
    const char *rest = text;
    uint32_t first = utf8_next(&rest);
    if (!first || first == UTF8_INVALID) {
        return phrase_of("%s", text);
    }
    char capital[UTF8_MAX_BYTES + 1] = "";
    utf8_encode((uint32_t)utf8proc_totitle((utf8proc_int32_t)first), capital);
    return phrase_of("%s%s", capital, rest);
}

int wording_columns(const char *text) {
    int columns = 0;
    for (uint32_t letter; (letter = utf8_next(&text));) {
        // A terminal gives a column to a vowel sign that stands beside its letter.
        bool beside = letter == UTF8_INVALID ||
                      utf8proc_category((utf8proc_int32_t)letter) == UTF8PROC_CATEGORY_MC;
        columns += beside ? 1 : utf8proc_charwidth((utf8proc_int32_t)letter);
    }
    return columns;
}

int wording_padding(const char *text, int columns) {
    int spaces = columns - wording_columns(text);
    return spaces > 1 ? spaces : 1;
}

phrase wording_grouped(long long number) {
    if (number > -1000 && number < 1000) {
        return phrase_of("%lld", number);
    }
    long long last = number % 1000;
    return phrase_of("%s%s%03lld", wording_grouped(number / 1000).text,
                     tr_in("between the thousands of a number, as in 10,000", ","),
                     last < 0 ? -last : last);
}

phrase wording_decimal(phrase number) {
    const char *point = strchr(number.text, '.');
    return point ? phrase_of("%.*s%s%s", (int)(point - number.text), number.text,
                             tr_in("the decimal mark, as in 2.5", "."), point + 1)
                 : number;
}

phrase wording_date(time_t when) {
    const char *months[] = {tr_in("month", "Jan"), tr_in("month", "Feb"), tr_in("month", "Mar"),
                            tr_in("month", "Apr"), tr_in("month", "May"), tr_in("month", "Jun"),
                            tr_in("month", "Jul"), tr_in("month", "Aug"), tr_in("month", "Sep"),
                            tr_in("month", "Oct"), tr_in("month", "Nov"), tr_in("month", "Dec")};
    const struct tm *local = localtime(&when);
    return local ? phrase_of(tr_in("day, month and year", "%d %s %d"), local->tm_mday,
                             months[local->tm_mon], local->tm_year + 1900)
                 : (phrase){""};
}

phrase wording_date_and_time(time_t when) {
    phrase date = wording_date(when);
    const struct tm *local = localtime(&when);
    return local ? phrase_of(tr_in("date, hour and minute", "%s, %02d:%02d"), date.text,
                             local->tm_hour, local->tm_min)
                 : date;
}
