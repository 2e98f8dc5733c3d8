import type { JudgeTexts } from '../en/index.ts';

export const habits: JudgeTexts['habits'] = {
  'secure-function': (name) =>
    `${name} 함수는 Visual Studio 전용이라 채점 서버에는 없습니다. ${name.replace(/_s$/, '').replace(/^gets$/, 'fgets')} 함수로 바꾸고 인자도 그에 맞추세요. 첫 줄에 #define _CRT_SECURE_NO_WARNINGS를 넣으면 Visual Studio에서도 컴파일됩니다.`,
  'precompiled-header': (name) =>
    `${name} 파일은 Visual Studio 프로젝트에 딸린 것인데, 채점 서버는 소스 파일 하나만 받습니다. 그 #include를 지우고 필요한 표준 헤더를 직접 넣으세요.`,
  'windows-only': (name) =>
    `${name}: Windows 전용이라 Linux인 채점 서버에는 없습니다. 표준 C나 C++ 기능으로 바꾸고, 키 입력을 기다리는 코드는 지우세요.`,
  'missing-include': (name) =>
    `${name}: Visual Studio에서는 다른 헤더에 딸려 오기도 하지만, 채점 서버에서는 해당 헤더를 직접 #include해야 합니다. C++라면 #include <bits/stdc++.h> 하나로 충분합니다.`,
  'min-max-macro': (name) =>
    `${name} 매크로는 Visual Studio 전용이고 표준 C에는 없습니다. 함수를 직접 만드세요.`,
  'void-main': () =>
    'Visual Studio는 void main을 받아 주지만, 채점 서버에서는 종료 코드가 0이어야 합니다. int main으로 바꾸고 0을 반환하세요.',
  'missing-return': (place) =>
    `${place}의 함수는 반환형이 있는데 return이 없습니다. 예전 컴파일러에서는 돌아갔어도 요즘 컴파일러에서는 런타임 에러나 무한 루프가 됩니다. void로 바꾸거나 값을 반환하세요.`,
  'taken-name': (name) =>
    `${name}: Linux의 표준 헤더에 있는 함수 이름이라 전역 변수 이름으로 쓸 수 없습니다. 이름을 바꾸세요.`,
};
