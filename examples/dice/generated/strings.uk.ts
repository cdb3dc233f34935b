// Written by `inkgate assets` from the strings files. Edit those, not this.
import type { I18n } from "inkgate";

const messages: I18n.CompiledMessages = {
  "again":"Ще раз",
  "back":"Назад",
  "bank":[{"type":"cardinal","name":"pot","of":{"=0":"Забрати","other":["Забрати ",{"type":"count"}]}}],
  "language":"English",
  "leave.no":"Лишитися",
  "leave.question":"Покинути гру?",
  "leave.yes":"Покинути",
  "lost":"Ходи скінчилися",
  "menu":"Меню",
  "play":"Грати",
  "record":[{"type":"cardinal","name":"wins","of":{"=0":"Ще без перемог","one":[{"type":"count"}," перемога"],"few":[{"type":"count"}," перемоги"],"other":[{"type":"count"}," перемог"]}}," · рекорд ",{"type":"value","name":"best"}],
  "result":[{"type":"cardinal","name":"purse","of":{"one":[{"type":"count"}," монета"],"few":[{"type":"count"}," монети"],"other":[{"type":"count"}," монет"]}}," за ",{"type":"cardinal","name":"turns","of":{"one":[{"type":"count"}," хід"],"few":[{"type":"count"}," ходи"],"other":[{"type":"count"}," ходів"]}}],
  "roll":"Кинути",
  "rules":["Кидай, щоб наповнити банк. Дубль подвоює.\nЗабери його, доки не випав череп.\nЗбери ",{"type":"value","name":"goal"}," монет за ",{"type":"value","name":"turns"}," ходів."],
  "sound":["Звук: ",{"type":"select","name":"on","of":{"true":"так","other":"ні"}}],
  "status":[{"type":"select","name":"luck","of":{"gain":["+",{"type":"value","name":"gain"}," у банку. Ще раз?"],"double":["Дубль! +",{"type":"value","name":"gain"}," у банку"],"skull":"Череп забирає банк","banked":"Монети в гаманці","other":"Кидай кості"}}],
  "title":"Кості й череп",
  "turn":["Хід ",{"type":"value","name":"turn"}," з ",{"type":"value","name":"turns"}],
  "won":"Перемога!",
};

export default messages;
