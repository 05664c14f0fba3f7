// SAPI's voices.
#include "system_voice.h"

#ifdef _WIN32

#include "alloc.h"

#define COBJMACROS
#include <windows.h>

#include <initguid.h>

#include <sapi.h>
#include <wchar.h>

struct system_voice {
    ISpVoice *sapi;
};

// The voices that Windows' Settings installs are kept apart from the older ones.
static const wchar_t *const CATEGORIES[] = {
    L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech\\Voices",
    L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech_OneCore\\Voices"};

static wchar_t *widen(const char *text) {
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = alloc_zeroed((size_t)length + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

static LANGID id_of(const char *language) {
    wchar_t *name = widen(language);
    wchar_t *joint = wcschr(name, L'_');
    if (joint) {
        *joint = L'-';
    }
    LANGID id = LANGIDFROMLCID(LocaleNameToLCID(name, 0));
    free(name);
    return id;
}

static bool speaks(ISpObjectToken *token, LANGID wanted, bool any_region) {
    ISpDataKey *attributes = NULL;
    wchar_t *ids = NULL;
    if (FAILED(ISpObjectToken_OpenKey(token, L"Attributes", &attributes))) {
        return false;
    }
    ISpDataKey_GetStringValue(attributes, L"Language", &ids);
    LANGID id = ids ? (LANGID)wcstoul(ids, NULL, 16) : 0;
    CoTaskMemFree(ids);
    ISpDataKey_Release(attributes);
    return any_region ? PRIMARYLANGID(id) == PRIMARYLANGID(wanted) : id == wanted;
}

static bool choose_among(ISpVoice *sapi, const wchar_t *path, LANGID wanted, bool any_region) {
    ISpObjectTokenCategory *category = NULL;
    IEnumSpObjectTokens *tokens = NULL;
    if (FAILED(CoCreateInstance(&CLSID_SpObjectTokenCategory, NULL, CLSCTX_ALL,
                                &IID_ISpObjectTokenCategory, (void **)&category))) {
        return false;
    }
    bool found = false;
    if (SUCCEEDED(ISpObjectTokenCategory_SetId(category, path, FALSE)) &&
        SUCCEEDED(ISpObjectTokenCategory_EnumTokens(category, NULL, NULL, &tokens))) {
        for (ISpObjectToken *token;
             !found && IEnumSpObjectTokens_Next(tokens, 1, &token, NULL) == S_OK;) {
            found = speaks(token, wanted, any_region) && SUCCEEDED(ISpVoice_SetVoice(sapi, token));
            ISpObjectToken_Release(token);
        }
        IEnumSpObjectTokens_Release(tokens);
    }
    ISpObjectTokenCategory_Release(category);
    return found;
}

// The person's own voice comes first, and then the region's.
static bool choose_voice(ISpVoice *sapi, LANGID wanted) {
    ISpObjectToken *own = NULL;
    bool found = false;
    if (SUCCEEDED(ISpVoice_GetVoice(sapi, &own)) && own) {
        found = speaks(own, wanted, true);
        ISpObjectToken_Release(own);
    }
    for (int any_region = 0; any_region < 2; any_region++) {
        for (size_t i = 0; i < COUNT_OF(CATEGORIES) && !found; i++) {
            found = choose_among(sapi, CATEGORIES[i], wanted, any_region);
        }
    }
    return found;
}

system_voice *system_voice_open(const char *language, voice_status *status) {
    *status = VOICE_NO_SERVICE;
    if (FAILED(CoInitializeEx(NULL, COINIT_MULTITHREADED))) {
        return NULL;
    }
    system_voice *speaker = alloc_zeroed(1, sizeof *speaker);
    if (SUCCEEDED(CoCreateInstance(&CLSID_SpVoice, NULL, CLSCTX_ALL, &IID_ISpVoice,
                                   (void **)&speaker->sapi))) {
        if (choose_voice(speaker->sapi, id_of(language))) {
            return speaker;
        }
        *status = VOICE_NO_LANGUAGE;
    }
    system_voice_close(speaker);
    return NULL;
}

void system_voice_close(system_voice *spent) {
    if (spent->sapi) {
        ISpVoice_Speak(spent->sapi, NULL, SPF_ASYNC | SPF_PURGEBEFORESPEAK, NULL);
        ISpVoice_Release(spent->sapi);
    }
    CoUninitialize();
    free(spent);
}

bool system_voice_say(system_voice *speaker, const char *text) {
    wchar_t *wide = widen(text);
    DWORD flags = SPF_ASYNC | SPF_PURGEBEFORESPEAK | SPF_IS_NOT_XML;
    // A sign that stands alone has been typed, and is named.
    HRESULT result = ISpVoice_Speak(speaker->sapi, wide,
                                    flags | (wcslen(wide) == 1 ? SPF_NLP_SPEAK_PUNC : 0), NULL);
    free(wide);
    return SUCCEEDED(result);
}

bool system_voice_is_speaking(system_voice *speaker) {
    return ISpVoice_WaitUntilDone(speaker->sapi, 0) == S_FALSE;
}

#endif
