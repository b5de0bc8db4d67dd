// Readings over the kanji that a first-year pupil has not met. They are looked up, not written into the
// sentences, so that the engine's refusals get them too.

import { h } from "../shell/dom.js";
import { prose } from "../table/notation.js";

// The longest word that matches wins. Kana at the end of a word only tell readings apart: 数 and 数え.
const WORDS = `
  一度:いちど 両方:りょうほう 付:つ 代:か 以上:いじょう 何:なに 何枚:なんまい 作:つく 使:つか
  個人戦:こじんせん 全部:ぜんぶ 分:ぶん 分け:わ 前:まえ 動:うご 勝:か 半分:はんぶん 取:と 合:あ
  合計:ごうけい 同:おな 同数:どうすう 同点:どうてん 名前:なまえ 向:む 味方:みかた 問題:もんだい
  回:かい 場:ば 変:か 多:おお 大事:だいじ 好:す 始:はじ 守:まも 少:すこ 山札:やまふだ 引:ひ
  強:つよ 戦:せん 手札:てふだ 持:も 数:かず 数え:かぞ 人数:にんずう 方:かた 星:ほし
  時計回:とけいまわ 書:か 最初:さいしょ 最後:さいご 札:ふだ 束:たば 来:き 枚:まい
  枚数:まいすう 横取:よこど 次:つぎ 残:のこ 決:き 点:てん 番:ばん 目標:もくひょう 相手:あいて
  空:から 答:こた 算:ざん 細:こま 終:お 組:くみ 組み:く 絵札:えふだ 続:つづ 置:お 自分:じぶん
  自由:じゆう 表向:おもてむ 親:おや 言:い 記録:きろく 読:よ 負:ま 返:かえ 進:すす 遊:あそ
  選:えら 配:くば 重:かさ 間:あいだ 関係:かんけい 集:あつ 順:じゅん`;

const READINGS = new Map(
  WORDS.match(/\S+/g)?.map((entry) => /** @type {[string, string]} */ (entry.split(":"))),
);
const KNOWN_WORD = new RegExp(`(${[...READINGS.keys()].sort((a, b) => b.length - a.length).join("|")})`);

/** @param {string} word */
function ruby(word) {
  const [kanji, kana = ""] = word.split(/(\p{Script=Hiragana}+)/u);
  // A screen reader knows the kanji, and would say the word twice.
  return [h("ruby", {}, kanji, h("rt", { "aria-hidden": true }, READINGS.get(word))), kana];
}

/** @param {string} text */
const withReadings = (text) =>
  text.split(KNOWN_WORD).flatMap((part, index) => (index % 2 ? ruby(part) : [part]));

/**
 * A sentence for a learner: with readings, and with its cards drawn.
 * @param {string} text
 */
export const readable = (text) => prose(text, withReadings);
